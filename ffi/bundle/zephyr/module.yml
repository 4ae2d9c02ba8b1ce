name: lastmove
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig

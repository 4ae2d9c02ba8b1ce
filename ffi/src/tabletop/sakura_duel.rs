//! Sakura duel.

use lastmove::tabletop::sakura_duel::{self, Attack, Duel, Side};

use crate::pointer::{self, array, out, out_array};
use crate::status::{LASTMOVE_OUTPUT_TOO_SMALL, Refusal, lastmove_status, status};

/// The most attacks in a duel.
pub const LASTMOVE_SAKURA_DUEL_MAX_ATTACKS: u32 = 5_000;
/// The most aura, and the most damage to it.
pub const LASTMOVE_SAKURA_DUEL_MAX_AURA: u32 = 1_000_000_000;
/// The most life, and the most damage to it.
pub const LASTMOVE_SAKURA_DUEL_MAX_LIFE: u32 = 5_000;
/// In place of a damage: the attack has no such side.
pub const LASTMOVE_SAKURA_DUEL_NO_SIDE: i32 = -1;
/// The attack is taken on aura.
pub const LASTMOVE_SAKURA_DUEL_AURA: u8 = 1;
/// The attack is taken on life.
pub const LASTMOVE_SAKURA_DUEL_LIFE: u8 = 2;

const _: () = assert!(
    LASTMOVE_SAKURA_DUEL_MAX_ATTACKS as usize == sakura_duel::MAX_ATTACKS
        && LASTMOVE_SAKURA_DUEL_MAX_AURA == sakura_duel::MAX_AURA
        && LASTMOVE_SAKURA_DUEL_MAX_LIFE == sakura_duel::MAX_LIFE
);

/// An attack, with at least one side. A damage of 0 is a side like any other.
#[repr(C)]
pub struct lastmove_sakura_duel_attack {
    /// The damage if it is taken on aura, or LASTMOVE_SAKURA_DUEL_NO_SIDE.
    pub aura: i32,
    /// The damage if it is taken on life, or LASTMOVE_SAKURA_DUEL_NO_SIDE.
    pub life: i32,
}

impl lastmove_sakura_duel_attack {
    fn to_core(&self) -> Attack {
        // Any other negative damage turns into one past the limits, which core refuses.
        let side = |damage| (damage != LASTMOVE_SAKURA_DUEL_NO_SIDE).then_some(damage as u32);
        Attack { aura: side(self.aura), life: side(self.life) }
    }
}

/// How a duel ends under the best defense.
#[repr(C)]
pub struct lastmove_sakura_duel_outcome {
    /// The aura left, if `survives`.
    pub aura: u32,
    /// The life left, if `survives`.
    pub life: u32,
    /// 1 if the attacks can be survived, or else 0.
    pub survives: u8,
    /// Written as 0.
    pub reserved: [u8; 3],
}

/// The elements of workspace for `lastmove_sakura_duel_survive`, as
/// LASTMOVE_SAKURA_DUEL_WORKSPACE_LEN gives.
///
/// Errors: LASTMOVE_EMPTY_SET for no attacks; LASTMOVE_OUT_OF_RANGE for a life of 0, or either size
/// past its limit. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_sakura_duel_workspace_len(
    attacks: usize,
    life: u32,
    len: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        unsafe { out(len)? }.write(sakura_duel::workspace_len(attacks, life)?);
        Ok(())
    })
}

/// Finds the way to take the `attacks` that keeps the most life and then the most aura. If the
/// player survives, `sides[i]` is LASTMOVE_SAKURA_DUEL_AURA or LASTMOVE_SAKURA_DUEL_LIFE for
/// `attacks[i]`. If not, `sides` is untouched.
///
/// Errors: those of `lastmove_sakura_duel_workspace_len`; LASTMOVE_OUT_OF_RANGE for an aura or a
/// damage outside its limits, or an attack with neither side; LASTMOVE_OUTPUT_TOO_SMALL if
/// `capacity` is below `count`; LASTMOVE_WORKSPACE_TOO_SMALL. Cost: O(count x life). Thread-safe
/// for distinct workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_sakura_duel_survive(
    aura: u32,
    life: u32,
    attacks: *const lastmove_sakura_duel_attack,
    count: usize,
    workspace: *mut u32,
    workspace_len: usize,
    sides: *mut u8,
    capacity: usize,
    outcome: *mut lastmove_sakura_duel_outcome,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (attacks, sides, outcome) =
            unsafe { (array(attacks, count)?, out_array(sides, capacity)?, out(outcome)?) };
        // SAFETY: the C contract.
        let room = unsafe { pointer::workspace(workspace, workspace_len)? };
        let duel = Duel::new(aura, life, attacks.iter().map(lastmove_sakura_duel_attack::to_core))?;
        if capacity < count {
            return Err(Refusal(LASTMOVE_OUTPUT_TOO_SMALL));
        }
        let defense = duel.survive(room)?;
        if let Some(defense) = defense {
            let number = |side| match side {
                Side::Aura => LASTMOVE_SAKURA_DUEL_AURA,
                Side::Life => LASTMOVE_SAKURA_DUEL_LIFE,
            };
            pointer::fill(sides, defense.sides().map(number));
        }
        let (aura, life, survives) = defense.map_or((0, 0, 0), |left| (left.aura, left.life, 1));
        outcome.write(lastmove_sakura_duel_outcome { aura, life, survives, reserved: [0; 3] });
        Ok(())
    })
}

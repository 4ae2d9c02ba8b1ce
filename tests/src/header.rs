//! What `include/lastmove.h` declares. It relies on cbindgen's regular layout.

use crate::repository;

/// The declarations, each with its white space folded.
#[derive(Default)]
pub struct Header {
    /// Each function's name and its prototype without parameter names.
    pub functions: Vec<(String, String)>,
    /// Each struct's name and its fields.
    pub structs: Vec<(String, Vec<String>)>,
    /// Each macro's name, with any parameters, and its body.
    pub macros: Vec<(String, String)>,
    /// The other typedefs.
    pub typedefs: Vec<String>,
}

fn folded(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The name that a declaration such as `uint8_t reserved[5]` introduces.
pub fn declared_name(declaration: &str) -> &str {
    let before_size = declaration.split('[').next().unwrap_or(declaration);
    &before_size[before_size.trim_end_matches(is_name_char).len()..]
}

impl Header {
    /// Reads the checked-in header.
    pub fn read() -> Self {
        let text = std::fs::read_to_string(repository("include/lastmove.h")).expect("the header");
        let uncommented: String = text
            .split("/*")
            .map(|part| part.split_once("*/").map_or(part, |(_, code)| code))
            .collect();
        let mut header = Self::default();
        let mut declaration = String::new();
        for line in uncommented.replace("\\\n", " ").lines() {
            if let Some(definition) = line.strip_prefix("#define ") {
                header.add_macro(&folded(definition));
            } else if !line.starts_with('#') && !line.contains("extern \"C\"") {
                declaration += line;
                declaration.push(' ');
                if line.ends_with(';') && declaration.contains('{') == declaration.contains('}') {
                    header.add(folded(&std::mem::take(&mut declaration)).trim_end_matches(';'));
                }
            }
        }
        header
    }

    fn add_macro(&mut self, definition: &str) {
        let name_end = definition.find(|c| !is_name_char(c)).unwrap_or(definition.len());
        let has_parameters = definition[name_end..].starts_with('(');
        let end = if has_parameters {
            definition.find(')').map_or(name_end, |at| at + 1)
        } else {
            name_end
        };
        self.macros.push((definition[..end].to_owned(), definition[end..].trim().to_owned()));
    }

    fn add(&mut self, declaration: &str) {
        if let Some((start, body)) = declaration.split_once('{') {
            let fields = body.split(';').map(str::trim).filter(|field| !field.starts_with('}'));
            self.structs.push((
                declared_name(start.trim_end()).to_owned(),
                fields.map(str::to_owned).collect(),
            ));
        } else if let Some((start, parameters)) = declaration.trim_end_matches(')').split_once('(')
        {
            let types = parameters.split(',').map(str::trim).map(|parameter| match parameter {
                "void" => parameter,
                _ => parameter.trim_end_matches(is_name_char).trim_end(),
            });
            let prototype = format!("{start}({})", types.collect::<Vec<_>>().join(", "));
            self.functions.push((declared_name(start).to_owned(), prototype));
        } else {
            self.typedefs.push(declaration.to_owned());
        }
    }
}

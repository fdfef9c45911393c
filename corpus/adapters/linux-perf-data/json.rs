//! Just enough JSON to print, so that the driver needs no second crate.
use std::fmt::{self, Display, Write};

#[derive(PartialEq)]
pub struct Value(String);

#[derive(Default)]
pub struct Object(Vec<(String, Value)>);

/// The judge takes a number in any base; 64 bits need a string.
pub fn hex(number: u64) -> Value {
    Value(format!("\"{number:#x}\""))
}

pub fn bytes(data: &[u8]) -> Value {
    let digits: String = data.iter().map(|byte| format!("{byte:02x}")).collect();
    Value(format!("\"{digits}\""))
}

pub fn seconds(ns: u64) -> Value {
    Value(format!(
        "\"{}.{:09}\"",
        ns / 1_000_000_000,
        ns % 1_000_000_000
    ))
}

pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
    let items: Vec<String> = items.into_iter().map(|item| item.into().0).collect();
    Value(format!("[{}]", items.join(",")))
}

/// The names of the bits that are set, where `names` starts at bit 0.
pub fn flags(word: u64, names: &str) -> Vec<String> {
    let named = names.split_whitespace().enumerate();
    let set = named.filter(|(bit, _)| word >> bit & 1 != 0);
    set.map(|(_, name)| name.to_string()).collect()
}

impl Object {
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.set(key, value);
        self
    }

    /// The crate offers some fields by several routes. If those disagree,
    /// the key gets both values, and so cannot match.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        let value = value.into();
        match self.0.iter_mut().find(|(known, _)| known == key) {
            None => self.0.push((key.into(), value)),
            Some((_, old)) if *old != value => old.0 = format!("[{},{}]", old.0, value.0),
            Some(_) => {}
        }
    }

    pub fn set_some(&mut self, key: &str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.set(key, value);
        }
    }

    pub fn set_text(&mut self, key: &str, text: &[u8]) {
        match std::str::from_utf8(text) {
            Ok(text) => self.set(key, text),
            Err(_) => self.set(&format!("{key}.hex"), bytes(text)),
        }
    }
}

impl Display for Object {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char('{')?;
        for (index, (key, value)) in self.0.iter().enumerate() {
            if index > 0 {
                out.write_char(',')?;
            }
            write!(out, "\"{key}\":{}", value.0)?;
        }
        out.write_char('}')
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        let mut quoted = String::from('"');
        for letter in text.chars() {
            if letter.is_control() || letter == '"' || letter == '\\' {
                quoted += &format!("\\u{:04x}", letter as u32);
            } else {
                quoted.push(letter);
            }
        }
        Value(quoted + "\"")
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Object> for Value {
    fn from(object: Object) -> Self {
        Value(object.to_string())
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        number.to_string().into()
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Value(truth.to_string())
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Value(number.to_string())
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Value(number.to_string())
    }
}

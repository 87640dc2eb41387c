//! The values of settings, and how they are read from text. [`super::setting`] declares them.

use std::fmt;

use serde::Serialize;

use super::error::{Error, Result};
use super::setting::{Setting, Text};
use super::text::real;
use super::words::{grouped, listed, pick, quoted};

/// A setting of any type, as controls, links and help see it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct SettingInfo {
    /// Its key in a link and after `--set`.
    pub name: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    #[cfg_attr(feature = "web", tsify(type = "string"))]
    pub default: Value<&'static str>,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Kind {
    Whole {
        min: u64,
        max: u64,
    },
    /// A whole number, or a word such as `unlimited`.
    WholeOr {
        min: u64,
        max: u64,
        word: &'static str,
    },
    Real {
        min: f64,
        max: f64,
    },
    Choice {
        options: &'static [&'static str],
    },
    Flag,
    /// Text that the puzzle itself validates.
    Text,
    /// As `Text`, but set by an action of the page, so it has no control.
    Hidden,
}

/// A named group of values, such as a method's published ones.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    pub values: &'static [(&'static str, &'static str)],
}

impl Kind {
    pub const fn words(self) -> &'static [&'static str] {
        if let Self::Choice { options } = self { options } else { &[] }
    }
}

/// It displays in its one spelling, which links hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<S = String> {
    Whole(u64),
    Real(f64),
    Flag(bool),
    Text(S),
}

impl Value {
    pub fn whole(&self) -> Option<u64> {
        if let Self::Whole(number) = *self { Some(number) } else { None }
    }

    pub fn real(&self) -> Option<f64> {
        if let Self::Real(number) = *self { Some(number) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl<S: fmt::Display> fmt::Display for Value<S> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(out),
            Self::Real(number) => number.fmt(out),
            Self::Flag(flag) => flag.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

impl<S: fmt::Display> Serialize for Value<S> {
    fn serialize<T: serde::Serializer>(&self, to: T) -> std::result::Result<T::Ok, T::Error> {
        to.collect_str(self)
    }
}

impl SettingInfo {
    pub fn is_hidden(&self) -> bool {
        self.kind == Kind::Hidden
    }

    pub fn default_value(&self) -> Value {
        match self.default {
            Value::Whole(number) => Value::Whole(number),
            Value::Real(number) => Value::Real(number),
            Value::Flag(flag) => Value::Flag(flag),
            Value::Text(text) => Value::Text(text.into()),
        }
    }

    /// The value of what was typed, or an error that names this setting and its range.
    pub fn read(&self, typed: &str) -> Result<Value> {
        let text = typed.trim();
        let among = |words: &[&str]| {
            let word = words.iter().find(|word| text.eq_ignore_ascii_case(word));
            word.map(|&word| Value::Text(word.into()))
        };
        let whole = |min, max| text.parse().ok().filter(|it| (min..=max).contains(it));
        let value = match self.kind {
            Kind::Whole { min, max } => whole(min, max).map(Value::Whole),
            Kind::WholeOr { min, max, word } => {
                whole(min, max).map(Value::Whole).or(among(&[word]))
            }
            // Adding zero turns -0 into 0.
            Kind::Real { min, max } => real(&text.replace('−', "-"))
                .filter(|number| (min..=max).contains(number))
                .map(|number| Value::Real(number + 0.0)),
            Kind::Choice { options } => among(options),
            Kind::Flag => match text.to_ascii_lowercase().as_str() {
                "true" | "yes" | "on" | "1" => Some(Value::Flag(true)),
                "false" | "no" | "off" | "0" => Some(Value::Flag(false)),
                _ => None,
            },
            Kind::Text => Some(Value::Text(text.into())),
            // Its lines keep their numbers.
            Kind::Hidden => Some(Value::Text(typed.trim_end().into())),
        };
        value.ok_or_else(|| {
            Error::new(format!("{} must be {}, not {}", self.name, self.range(), quoted(typed)))
        })
    }

    /// What it accepts, in words.
    pub fn range(&self) -> String {
        let whole = |min, max| format!("a whole number from {} to {}", grouped(min), grouped(max));
        match self.kind {
            Kind::Whole { min, max } => whole(min, max),
            Kind::WholeOr { min, max, word } => format!("{word} or {}", whole(min, max)),
            Kind::Real { min, max } => format!("a number from {min} to {max}"),
            Kind::Choice { options } => listed(options, "or"),
            Kind::Flag => "true or false".into(),
            Kind::Text | Kind::Hidden => "text".into(),
        }
    }
}

pub fn whole_number(key: &str, text: &str, largest: u64) -> Result<u64> {
    text.trim().parse().ok().filter(|&number| number <= largest).ok_or_else(|| {
        let (largest, text) = (grouped(largest), quoted(text));
        Error::new(format!("{key} must be a whole number from 0 to {largest}, not {text}"))
    })
}

/// The settings of a setup, each with a value that has passed [`SettingInfo::read`].
#[derive(Clone, Debug, PartialEq)]
pub struct Settings(Vec<(&'static SettingInfo, Value)>);

impl Settings {
    /// A setting that this setup does not have reads as its default.
    pub fn get<T: Copy>(&self, setting: &Setting<T>) -> T {
        self.find(setting).unwrap_or(setting.default)
    }

    /// `None` where this setup does not have the setting.
    pub fn find<T>(&self, setting: &Setting<T>) -> Option<T> {
        (setting.typed)(setting, self.value(setting.info.name)?)
    }

    pub fn text(&self, setting: &Setting<Text>) -> &str {
        self.value(setting.info.name).and_then(Value::text).unwrap_or_default()
    }

    /// Whichever puzzle it is of. A formula and two lines have none.
    pub fn size(&self) -> Option<usize> {
        let size = self.value("size")?;
        size.whole().map(|size| size as usize).or_else(|| size.text()?.parse().ok())
    }

    pub fn value(&self, name: &str) -> Option<&Value> {
        self.iter().find(|(setting, _)| setting.name == name).map(|(_, value)| value)
    }

    pub fn spelling(&self, name: &str) -> Option<String> {
        self.value(name).map(Value::to_string)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static SettingInfo, &Value)> {
        self.0.iter().map(|(setting, value)| (*setting, value))
    }

    pub fn declared(&self) -> impl Iterator<Item = &'static SettingInfo> {
        self.iter().map(|(setting, _)| setting)
    }

    pub fn is_default(&self, setting: &SettingInfo) -> bool {
        self.value(setting.name).is_none_or(|value| *value == setting.default_value())
    }

    pub(super) fn defaults(declared: impl Iterator<Item = &'static SettingInfo>) -> Self {
        Self(declared.map(|setting| (setting, setting.default_value())).collect())
    }

    pub(super) fn set(&mut self, name: &str, typed: &str) -> Result<()> {
        let (setting, value) = pick("setting", name, &mut self.0, |(setting, _)| setting.name)?;
        *value = setting.read(typed)?;
        Ok(())
    }

    pub(super) fn reset(&mut self, is_chosen: impl Fn(&SettingInfo) -> bool) {
        for (setting, value) in self.0.iter_mut().filter(|(setting, _)| is_chosen(setting)) {
            *value = setting.default_value();
        }
    }

    pub(super) fn copy_first(&mut self, count: usize, from: &Self) {
        self.0[..count].clone_from_slice(&from.0[..count]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(kind: Kind, text: &str) -> std::result::Result<String, String> {
        let setting = Setting::text("gain", kind).info;
        setting.read(text).map(|value| value.to_string()).map_err(|error| error.to_string())
    }

    #[test]
    fn values_get_one_spelling() {
        let real = Kind::Real { min: -5.0, max: 5.0 };
        assert_eq!(read(real, " 1.50").unwrap(), "1.5");
        assert_eq!(read(real, "-0").unwrap(), "0");
        assert_eq!(read(Kind::Whole { min: 1, max: 9 }, "07").unwrap(), "7");
        assert_eq!(read(Kind::Flag, "Off").unwrap(), "false");
    }

    #[test]
    fn a_bad_value_names_the_setting_and_its_range() {
        for text in ["NaN", "inf", "5.1", "", "1,5"] {
            let message = read(Kind::Real { min: -5.0, max: 5.0 }, text).unwrap_err();
            assert!(message.starts_with("gain must be a number from -5 to 5, not"), "{message}");
        }
    }
}

//! What Excel's number formats make of a number (ECMA-376, part 1, 18.8.30 and 18.8.31).

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Look {
    #[default]
    Plain,
    Percent,
    /// A day, a time or a duration.
    Date,
}

/// Up to three sections, of which the number chooses one.
#[derive(Clone, Debug, Default)]
pub(super) struct NumberFormat(Vec<Section>);

#[derive(Clone, Copy, Debug, Default)]
struct Section {
    condition: Option<Condition>,
    look: Look,
    has_digits: bool,
    is_for_text: bool,
}

/// Such as `[<=1]`.
#[derive(Clone, Copy, Debug)]
struct Condition {
    below: bool,
    equal: bool,
    above: bool,
    bound: f64,
}

impl Condition {
    fn parse(text: &str) -> Option<Self> {
        let bound = text.trim_start_matches(['<', '=', '>']);
        let signs = &text[..text.len() - bound.len()];
        let [below, equal, above] = ['<', '=', '>'].map(|sign| signs.contains(sign));
        let bound = bound.trim().parse().ok().filter(|_| !signs.is_empty())?;
        Some(Self { below, equal, above, bound })
    }

    fn holds(self, number: f64) -> bool {
        match number.partial_cmp(&self.bound) {
            Some(Ordering::Less) => self.below,
            Some(Ordering::Equal) => self.equal,
            Some(Ordering::Greater) => self.above,
            None => false,
        }
    }
}

impl NumberFormat {
    /// Those from 27 on are the East Asian and Thai ones.
    pub(super) fn built_in(id: usize) -> Self {
        let look = match id {
            9 | 10 | 67 | 68 => Look::Percent,
            14..=22 | 27..=36 | 45..=47 | 50..=58 | 71..=81 => Look::Date,
            _ => Look::Plain,
        };
        Self(vec![Section { look, ..Section::default() }])
    }

    pub(super) fn parse(code: &str) -> Self {
        let code = code.to_ascii_lowercase().replace("general", "0").replace("standard", "0");
        let (mut sections, mut section) = (Vec::new(), Section::default());
        let mut signs = code.chars();
        while let Some(sign) = signs.next().filter(|_| sections.len() < 3) {
            match sign {
                ';' => sections.push(std::mem::take(&mut section)),
                // What is quoted or escaped is mere decoration.
                '"' => _ = signs.find(|&sign| sign == '"'),
                '\\' | '_' | '*' => _ = signs.next(),
                '[' => {
                    let inside: String = signs.by_ref().take_while(|&sign| sign != ']').collect();
                    section.see_brackets(&inside);
                }
                _ => section.see(sign),
            }
        }
        sections.push(section);
        sections.truncate(3);
        sections.retain(|section| !section.is_for_text);
        Self(sections)
    }

    /// Without conditions, the sections are for positive numbers, negative ones, and zero.
    pub(super) fn look(&self, number: f64) -> Look {
        let count = self.0.len();
        let applies = |&(place, section): &(usize, &Section)| match section.condition {
            Some(condition) => condition.holds(number),
            None if place + 1 == count => true,
            None if place == 0 => number > 0.0 || (number == 0.0 && count == 2),
            None => number < 0.0,
        };
        self.0.iter().enumerate().find(applies).map_or(Look::Plain, |(_, section)| section.look)
    }
}

impl Section {
    fn see(&mut self, sign: char) {
        match sign {
            _ if self.look != Look::Plain => {}
            '0' | '#' | '?' => self.has_digits = true,
            '@' => self.is_for_text = !self.has_digits,
            '%' => self.look = Look::Percent,
            'y' | 'm' | 'd' | 'h' => self.look = Look::Date,
            // Seconds, eras and weekdays; after digits, an `e` is an exponent.
            's' | 'e' | 'b' | 'g' | 'a' if !self.has_digits => self.look = Look::Date,
            _ => {}
        }
    }

    /// Brackets hold a condition, a duration such as `[hh]`, a colour or a locale.
    fn see_brackets(&mut self, inside: &str) {
        self.condition = Condition::parse(inside).or(self.condition);
        if !inside.is_empty() && inside.chars().all(|sign| matches!(sign, 'h' | 'm' | 's')) {
            self.look = Look::Date;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Look::*;
    use super::*;

    #[test]
    fn a_number_takes_the_look_of_its_own_section() {
        for (code, number, look) in [
            ("[<=1]0%;0", 75.0, Plain),
            ("[<=1]0%;0", 1.0, Percent),
            ("[>1]0;0%", 0.75, Percent),
            ("[Red][>=100]General;[<>5]0.0%;yyyy", 100.0, Plain),
            ("[Red][>=100]General;[<>5]0.0%;yyyy", 4.0, Percent),
            ("[Red][>=100]General;[<>5]0.0%;yyyy", 5.0, Date),
            ("[<1]0%", 75.0, Plain),
            ("0;-0%", 75.0, Plain),
            ("0;-0%", 0.0, Plain),
            ("0;-0%", -1.0, Percent),
            ("0;0;0%;@", 0.0, Percent),
            ("0%;@", -1.0, Percent),
            ("\"a;b\"0%", 2.0, Percent),
        ] {
            assert_eq!(NumberFormat::parse(code).look(number), look, "{code} of {number}");
        }
    }

    #[test]
    fn decoration_is_neither_a_date_nor_a_percentage() {
        let look = |code| NumberFormat::parse(code).look(75.0);
        for code in ["General", "0\"%\"", "0\\%", "0_%", "0.0E+00", "[Magenta]0", "0 \"days\"", "@"]
        {
            assert_eq!(look(code), Plain, "{code}");
        }
        for code in ["yyyy", "[h]", "[ss].00", "ss.0", "[$-411]ge", "bbbb", "aaa", "d/m;@"] {
            assert_eq!(look(code), Date, "{code}");
        }
    }
}

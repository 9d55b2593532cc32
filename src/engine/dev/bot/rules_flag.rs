//! The value of the tools' `--rules` flag.

use crate::game::rule_book::RuleBook;

#[derive(Debug, thiserror::Error)]
#[error("it must be standard or league")]
pub struct UnknownRuleBook;

pub fn read_rule_book(name: &str) -> Result<RuleBook, UnknownRuleBook> {
    let mut offered = RuleBook::OFFERED.into_iter();
    offered
        .find(|book| book.id() == name)
        .ok_or(UnknownRuleBook)
}

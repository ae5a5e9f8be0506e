//! The `.if` family.

use crate::source::Span;
use crate::{Arguments, Context, Error};

#[derive(Default)]
pub(crate) struct Conditions {
    pub open: Vec<Condition>,
    /// How many the source has had so far.
    pub met: u64,
}

impl Conditions {
    #[inline]
    pub fn is_skipping(&self) -> bool {
        self.open.last().is_some_and(|condition| !condition.is_active)
    }
}

/// An open `.if`.
pub(crate) struct Condition {
    pub span: Span,
    is_active: bool,
    /// No later arm may be taken.
    is_decided: bool,
    has_else: bool,
}

type Test = fn(&mut Context, &mut Arguments<'_>) -> Result<bool, Error>;

fn test_named(name: &str) -> Option<Test> {
    Some(match name {
        ".if" | ".ifne" => |cx, args| Ok(cx.constant(args)? != 0),
        ".ifeq" => |cx, args| Ok(cx.constant(args)? == 0),
        ".ifgt" => |cx, args| Ok(cx.constant(args)? > 0),
        ".ifge" => |cx, args| Ok(cx.constant(args)? >= 0),
        ".iflt" => |cx, args| Ok(cx.constant(args)? < 0),
        ".ifle" => |cx, args| Ok(cx.constant(args)? <= 0),
        ".ifb" => |_, args| Ok(args.take_rest().is_empty()),
        ".ifnb" => |_, args| Ok(!args.take_rest().is_empty()),
        ".ifc" => |_, args| same_text(args),
        ".ifnc" => |_, args| Ok(!same_text(args)?),
        ".ifeqs" => |_, args| same_strings(args),
        ".ifnes" => |_, args| Ok(!same_strings(args)?),
        ".ifdef" => is_defined,
        ".ifndef" | ".ifnotdef" => |cx, args| Ok(!is_defined(cx, args)?),
        _ => return None,
    })
}

fn same_text(args: &mut Arguments<'_>) -> Result<bool, Error> {
    let first = if args.rest().starts_with('"') {
        args.take(crate::source::quotation_length(args.rest().as_bytes()))
    } else {
        args.until_comma()
    };
    args.expect(',')?;
    Ok(first == args.take_rest())
}

fn same_strings(args: &mut Arguments<'_>) -> Result<bool, Error> {
    let first = args.quoted()?;
    args.expect(',')?;
    Ok(first == args.quoted()?)
}

fn is_defined(cx: &mut Context, args: &mut Arguments<'_>) -> Result<bool, Error> {
    Ok(cx.symbols.find(args.name()?).is_some_and(|symbol| cx.symbols[symbol].is_defined()))
}

/// Carries out the directive if it is of this family, and tells whether it is.
pub(crate) fn carry_out(cx: &mut Context, name: &str, rest: &str) -> Result<bool, Error> {
    let mut args = Arguments::new(rest);
    let stray = || Error::new(format!("this `{name}` has no `.if`"));
    let test: Test = match name {
        ".endif" => return cx.reader.conditions.open.pop().ok_or_else(stray).and(args.end()).map(|()| true),
        ".else" | ".elseif" => {
            let condition = cx.reader.conditions.open.last_mut().ok_or_else(stray)?;
            if std::mem::replace(&mut condition.has_else, name == ".else") {
                return Err(Error::new(format!("this `{name}` follows an `.else`")));
            }
            if name == ".else" { |_, _| Ok(true) } else { |cx, args| Ok(cx.constant(args)? != 0) }
        }
        _ => {
            let Some(test) = test_named(name) else { return Ok(false) };
            if cx.reader.conditions.open.len() == crate::limits::RECORDS {
                return Err(Error::fatal("too many conditions are open"));
            }
            let span = cx.reader.statement.clone();
            let is_decided = cx.reader.conditions.is_skipping();
            cx.reader.conditions.open.push(Condition { span, is_active: false, is_decided, has_else: false });
            cx.reader.conditions.met += 1;
            test
        }
    };
    let is_decided = cx.reader.conditions.open.last().is_some_and(|condition| condition.is_decided);
    let outcome = if is_decided { Ok(false) } else { test(cx, &mut args).and_then(|holds| args.end().map(|()| holds)) };
    if let Some(condition) = cx.reader.conditions.open.last_mut() {
        // After a faulty test no arm is taken, so that one mistake gives one error.
        condition.is_active = matches!(outcome, Ok(true));
        condition.is_decided |= !matches!(outcome, Ok(false));
    }
    outcome.map(|_| true)
}

//! From a statement as it is written to plain Rust on local variables.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{BinOp, Block, Expr, Stmt, Token, Type, UnOp};

use crate::read::is_place;
use crate::resolve::NamedOperand;

/// `[Type,] [name: Type,]* statements`
pub struct Does {
    pub view: Option<Type>,
    pub own_views: Vec<(Ident, Type)>,
    pub statements: Vec<Stmt>,
}

impl Parse for Does {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let ahead = input.fork();
        let mut view = None;
        if ahead.parse::<Type>().is_ok() && ahead.peek(Token![,]) {
            view = Some(input.parse()?);
            input.parse::<Token![,]>()?;
        }
        let mut own_views = Vec::new();
        while input.peek(syn::Ident) && input.peek2(Token![:]) && !input.peek2(Token![::]) {
            let name = input.parse()?;
            input.parse::<Token![:]>()?;
            own_views.push((name, input.parse()?));
            input.parse::<Token![,]>()?;
        }
        Ok(Does { view, own_views, statements: Block::parse_within(input)? })
    }
}

/// What some code does with an operand or a place.
pub struct Use {
    /// Its first mention.
    pub name: Ident,
    pub reads: bool,
    /// The first assignment to it.
    pub written_at: Option<Span>,
}

/// The variable that stands for a name. A place's own name is taken, by its unit struct.
pub fn local(name: &Ident) -> Ident {
    let text = name.unraw().to_string();
    let span = Span::mixed_site().located_at(name.span());
    if is_place(&text) { format_ident!("__{}", text, span = span) } else { Ident::new_raw(&text, span) }
}

/// The variable that holds the context.
pub fn context(span: Span) -> Ident {
    Ident::new("__cx", Span::mixed_site().located_at(span))
}

pub struct Rewriter<'a> {
    operands: &'a [NamedOperand],
    /// In the order of their first mention.
    pub uses: Vec<Use>,
}

impl<'a> Rewriter<'a> {
    pub fn new(operands: &'a [NamedOperand]) -> Self {
        Rewriter { operands, uses: Vec::new() }
    }

    /// Only an assignment among the outermost statements is sure to replace a value.
    pub fn statements(&mut self, statements: &mut [Stmt]) {
        for statement in statements {
            let Stmt::Expr(Expr::Assign(assignment), _) = statement else {
                self.visit_stmt_mut(statement);
                continue;
            };
            self.visit_expr_mut(&mut assignment.right);
            self.target(&mut assignment.left, true);
        }
    }

    fn is_ours(&self, name: &Ident) -> bool {
        let text = name.unraw().to_string();
        is_place(&text) || self.operands.iter().any(|operand| operand.name == text)
    }

    /// If `expr` is one of our names, this notes it and puts its variable there.
    fn mention(&mut self, expr: &mut Expr, reads: bool) -> Option<&mut Use> {
        let Expr::Path(path) = expr else { return None };
        let name = path.path.get_ident().filter(|name| self.is_ours(name))?.clone();
        path.path = local(&name).into();
        let known = self.uses.iter().position(|it| it.name == name);
        let index = known.unwrap_or(self.uses.len());
        self.uses.extend(known.is_none().then_some(Use { name, reads, written_at: None }));
        self.uses.get_mut(index)
    }

    fn target(&mut self, expr: &mut Expr, is_replaced: bool) {
        let span = expr.span();
        match expr {
            Expr::Tuple(tuple) => tuple.elems.iter_mut().for_each(|it| self.target(it, is_replaced)),
            Expr::Array(array) => array.elems.iter_mut().for_each(|it| self.target(it, is_replaced)),
            Expr::Field(field) => self.target(&mut field.base, false),
            Expr::Index(index) => {
                self.visit_expr_mut(&mut index.index);
                self.target(&mut index.expr, false);
            }
            _ => match self.mention(expr, !is_replaced) {
                Some(it) => _ = it.written_at.get_or_insert(span),
                None => self.visit_expr_mut(expr),
            },
        }
    }
}

impl VisitMut for Rewriter<'_> {
    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Path(path) if path.path.is_ident("self") => path.path = context(path.span()).into(),
            Expr::Path(_) => _ = self.mention(expr, true),
            Expr::Assign(assignment) => {
                self.visit_expr_mut(&mut assignment.right);
                self.target(&mut assignment.left, false);
            }
            Expr::Reference(reference) if reference.mutability.is_some() => self.target(&mut reference.expr, false),
            Expr::Binary(binary) => {
                let (function, assigns) = meaning(binary.op);
                match assigns {
                    true => self.target(&mut binary.left, false),
                    false => self.visit_expr_mut(&mut binary.left),
                }
                self.visit_expr_mut(&mut binary.right);
                let (left, right) = (&binary.left, &binary.right);
                if let Some(function) = function {
                    let call = quote_spanned!(binary.op.span()=> #function(#left, #right));
                    *expr = Expr::Verbatim(if assigns { quote!(#left = #call) } else { call });
                }
            }
            Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) && !matches!(*unary.expr, Expr::Lit(_)) => {
                self.visit_expr_mut(&mut unary.expr);
                let operand = &unary.expr;
                *expr = Expr::Verbatim(quote!(__isa::semantics::Arithmetic::neg(#operand)));
            }
            _ => visit_mut::visit_expr_mut(self, expr),
        }
    }

    /// A variable may shadow an operand.
    fn visit_pat_ident_mut(&mut self, pattern: &mut syn::PatIdent) {
        if self.is_ours(&pattern.ident) && !is_place(&pattern.ident.to_string()) {
            pattern.ident = local(&pattern.ident);
        }
    }

    /// Constants in types are not the statement's.
    fn visit_type_mut(&mut self, _: &mut Type) {}
}

/// The function that takes the place of an operator that could panic, and whether the operator assigns.
fn meaning(operator: BinOp) -> (Option<TokenStream>, bool) {
    let function = match operator {
        BinOp::Add(_) | BinOp::AddAssign(_) => Some(quote!(Arithmetic::add)),
        BinOp::Sub(_) | BinOp::SubAssign(_) => Some(quote!(Arithmetic::sub)),
        BinOp::Mul(_) | BinOp::MulAssign(_) => Some(quote!(Arithmetic::mul)),
        BinOp::Div(_) | BinOp::DivAssign(_) => Some(quote!(Arithmetic::div)),
        BinOp::Rem(_) | BinOp::RemAssign(_) => Some(quote!(Arithmetic::rem)),
        BinOp::Shl(_) | BinOp::ShlAssign(_) => Some(quote!(Shift::shl)),
        BinOp::Shr(_) | BinOp::ShrAssign(_) => Some(quote!(Shift::shr)),
        _ => None,
    };
    let text = quote!(#operator).to_string();
    let assigns = text.ends_with('=') && !matches!(&*text, "==" | "!=" | "<=" | ">=");
    (function.map(|function| quote!(__isa::semantics::#function)), assigns)
}

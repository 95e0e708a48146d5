//! Taking CSS text apart, with cssparser's tokens.

use cssparser::{ParseError, Parser, Token};

/// How deep functions, and variables that name variables, may be nested.
pub const DEEPEST: usize = 32;

pub type Parsed<T> = Result<T, ParseError<()>>;

/// Takes all that `input` has left.
pub fn rest<'i>(input: &mut Parser<'i>) -> Parsed<&'i str> {
    let start = input.position();
    while input.next().is_ok() {}
    Ok(input.slice_from(start).trim())
}

/// The parts between the commas that are not inside brackets or quotes.
pub fn comma_separated(text: &str) -> Vec<&str> {
    Parser::new(text).parse_comma_separated(rest).unwrap_or_default()
}

/// A part of a value.
pub enum Piece<'i> {
    /// The name is in lower case.
    Function {
        name: String,
        arguments: &'i str,
    },
    /// What `url()` holds, unquoted.
    Url(String),
    Other(&'i str),
}

/// All of `value`, in order, with a space for each comment.
pub fn pieces(value: &str) -> Vec<Piece<'_>> {
    let mut input = Parser::new(value);
    let mut pieces = Vec::new();
    loop {
        let start = input.position();
        let Ok(token) = input.next_including_whitespace_and_comments().cloned() else {
            return pieces;
        };
        pieces.push(match token {
            Token::Comment(_) => Piece::Other(" "),
            Token::UnquotedUrl(url) => Piece::Url(url.to_string()),
            Token::Function(name) => {
                function(&name, input.parse_nested_block(rest).unwrap_or_default())
            }
            Token::ParenthesisBlock => {
                function("", input.parse_nested_block(rest).unwrap_or_default())
            }
            Token::SquareBracketBlock | Token::CurlyBracketBlock => {
                // The block's inside is taken too, so that it is part of this piece.
                let _ = input.parse_nested_block(rest);
                Piece::Other(input.slice_from(start))
            }
            _ => Piece::Other(input.slice_from(start)),
        });
    }
}

fn function<'i>(name: &str, arguments: &'i str) -> Piece<'i> {
    let name = name.to_ascii_lowercase();
    if name == "url"
        && let Ok(url) = Parser::new(arguments).expect_string()
    {
        return Piece::Url(url.to_string());
    }
    Piece::Function { name, arguments }
}

/// `text` as a CSS string.
pub fn quoted(text: &str) -> String {
    let mut string = String::new();
    // Writing to memory cannot fail.
    let _ = cssparser::serialize_string(text, &mut string);
    string
}

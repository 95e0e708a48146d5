
## Pieces of errors and warnings

literal = { $text }
quoted = „{ $text }“
list-and = { $first } und { $last }
list-more = { $count } weitere

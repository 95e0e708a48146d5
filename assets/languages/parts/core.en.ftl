
## Pieces of errors and warnings

literal = { $text }
quoted = "{ $text }"
list-and = { $first } and { $last }
list-more = { $count } more

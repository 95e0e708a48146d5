
## Pieces of errors and warnings

literal = { $text }
quoted = "{ $text }"
list-and = { $first } and { $last }
list-more = { $count } more

## Features that a build may lack

feature-heif = HEIC and AVIF need the feature "heif", which this build of Roundel lacks
    .hint = save the picture as PNG or JPEG, or build with that feature
feature-models = subject and head cut-outs need the feature "models", which this build of Roundel lacks
    .hint = use cutout = "auto", or build with that feature
feature-press = press files need the feature "press", which this build of Roundel lacks
    .hint = set print.press = false, or build with that feature
feature-workbooks = workbooks need the feature "workbooks", which this build of Roundel lacks
    .hint = save the list as "CSV UTF-8", or build with that feature

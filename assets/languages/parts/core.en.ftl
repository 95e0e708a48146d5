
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

## The models' download, after models-missing

host-offline = they have not been downloaded, and HF_HUB_OFFLINE is set
host-no-ciphers = this processor lacks the ciphers to reach { $hub }
host-not-downloaded = { $name } cannot be downloaded ({ $why }); you may try again
host-cut-short = { $name } was cut short after { $size } MB of its download ({ $why }); you may try again
host-altered = { $name } was altered on its way here, so it is not used; you may try again
host-not-saved = { $name } cannot be saved as { $path } ({ $why }); you may try again
host-hub-busy = the hub has too many requests
host-hub-silent = the hub is silent
host-hub-ended = the hub sent no more
host-hub-status = the hub says { $status }


## Pieces of errors and warnings

literal = { $text }
quoted = «{ $text }»
list-and = { $first } и { $last }
list-more = ещё { $count }

## Features that a build may lack

feature-heif = для HEIC и AVIF нужна возможность «heif», которой нет в этой сборке Roundel
    .hint = сохраните картинку как PNG или JPEG либо соберите программу с этой возможностью
feature-models = чтобы вырезать объект или голову, нужна возможность «models», которой нет в этой сборке Roundel
    .hint = укажите cutout = "auto" либо соберите программу с этой возможностью
feature-press = для типографских файлов нужна возможность «press», которой нет в этой сборке Roundel
    .hint = укажите print.press = false либо соберите программу с этой возможностью
feature-workbooks = для электронных таблиц нужна возможность «workbooks», которой нет в этой сборке Roundel
    .hint = сохраните список как «CSV UTF-8» либо соберите программу с этой возможностью

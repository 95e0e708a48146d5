
## Pieces of errors and warnings

literal = { $text }
quoted = „{ $text }“
list-and = { $first } und { $last }
list-more = { $count } weitere

## Symbols

symbol-decoder-gave-up = dieses Bild wird nicht unterstützt: Sein Decoder hat aufgegeben oder hatte zu wenig Speicher
    .hint = speichern Sie es als kleineres JPEG oder PNG
symbol-not-a-file = das ist keine Datei
    .hint = geben Sie ein Bild an
symbol-no-faces = hier wurde kein Gesicht gefunden, daher wird das Foto nicht aufgeteilt
    .hint = nehmen Sie ein schärferes Foto, auf dem alle in die Kamera sehen
symbol-nothing-to-see = an diesem Eintrag ist nichts zu sehen
    .hint = entfernen Sie ihn
symbol-did-you-mean = meinten Sie { $name }?
symbol-line-names-it = Zeile { $line } von { $list } nennt es
symbol-unknown = es gibt kein Symbol namens „{ $name }“
symbol-unknown-list = schreiben Sie mehrere Namen als Liste: ['Katze', 'Hund']
symbol-unknown-use = verwenden Sie den Namen seiner Datei oder seinen Eintrag in der Liste
symbol-vanishes = { $symbol } würde auf der Karte verschwinden
    .hint = ändern Sie { SETTING("front.color") }, oder setzen Sie das Bild in einen Kreis
symbol-font-substituted = der Schrift des Spiels fehlen Zeichen von { $texts }, daher werden sie in { $font } gesetzt
    .hint = für gleiche Karten auf jedem Computer geben Sie unter { SETTING("symbols.font") } eine Schrift an, die sie hat
symbol-font-one-weight = diese Schrift hat nur eine Stärke, daher bewirkt { $key } nichts
    .hint = geben Sie die Datei der gewünschten Stärke an
symbol-input-neither = das ist weder ein Ordner mit Bildern noch eine Liste
symbol-input-save-as = speichern Sie es als .xlsx oder „CSV UTF-8“, und nehmen Sie diese Datei
symbol-input-give-folder = geben Sie den Ordner mit den Bildern an
symbol-input-kinds = geben Sie einen Ordner mit Bildern, eine Liste (.txt, .csv, .tsv, .xlsx, .xls, .ods), eine deck.toml oder eine deck.json an
symbol-is-the-back = dieses Bild ist die Rückseite und daher nicht unter den Symbolen
    .hint = soll es beides sein, fügen Sie es noch einmal als Bild hinzu
symbol-bare-path = „{ $entry }“ hat keine Bild-Endung und wird daher als Wort gesetzt
    .hint = meinten Sie { $meant }?
symbol-on-two-lines = { $symbol } steht in den Zeilen { $first } und { $second }, daher zählt nur die erste
    .hint = ersetzen oder entfernen Sie den zweiten Eintrag
symbol-listed-twice = { $symbol } steht zweimal da, daher zählt nur der erste Eintrag
    .hint = ersetzen oder entfernen Sie den zweiten Eintrag
symbol-same-thing = { $symbol } und { $other } sind dasselbe
    .hint = man könnte sie für ein Paar halten; entfernen Sie eines davon
symbol-looks-like = { $symbol } sieht { $other } sehr ähnlich
    .hint = man könnte sie für ein Paar halten; ersetzen Sie eines davon
symbol-left-out = { $symbol } { $how ->
        [word] ist dasselbe Wort wie
        [identical] ist dasselbe Bild wie
        [edited] ist eine andere Fassung von
        [colorless] sieht ohne Farbe aus wie
       *[copy] ist eine Kopie von
    } { $other }, daher wird nur jenes verwendet
    .hint = mit beiden hätten zwei Karten zwei Treffer; ersetzen Sie eines davon
    .hint2 = um trotzdem beide zu haben, öffnen Sie dieses und wählen Sie „{ ui-symbol-required }“

## Dealing

deal-too-many-required = { $required } Symbole sind Pflicht, aber dieses Spiel verwendet nur { $count }
    .hint = verlangen Sie weniger, oder setzen Sie mehr auf eine Karte
deal-too-few-fillers = zum nächsten vollständigen Spiel { $count ->
        [one] fehlt { $count } Symbol
       *[other] fehlen { $count } Symbole
    }, aber es gibt nur { $spare } Emojis zum Auffüllen
    .hint = fügen Sie Symbole hinzu, oder setzen Sie weniger auf eine Karte
deal-table-faulty = diese Tabelle verletzt die Regel des Spiels: { $report }
    .hint = korrigieren Sie die Tabelle
deal-table-too-wide = die Tabelle hat { $count } Symbole je Karte, und höchstens { $most } lassen sich zeichnen
    .hint = nehmen Sie eine kleinere Tabelle
deal-table-fixes-size = { $key } legt die Karten auf je { $count } Symbole fest
    .hint = lassen Sie { SETTING("deck.symbols_per_card") } unverändert
deal-table-too-few-cards = { $key } ergibt nur { $count } Karten
    .hint = verlangen Sie höchstens { $count } Karten
deal-table-needs-more = diese Tabelle braucht { $count } { $noun ->
        [picture] Bilder
        [word] Wörter
       *[symbol] Symbole
    }, aber es gibt { $there }
    .hint = fügen Sie { $lacking } hinzu
deal-table-unknown = die Tabelle nennt „{ $name }“, aber kein Symbol heißt so
deal-table-add-symbol = fügen Sie ein Bild oder ein Wort dieses Namens hinzu
deck-no-symbols-path = unter { $path } gibt es weder Ordner noch Liste
    .hint = prüfen Sie die Schreibweise; ein Pfad in einer Datei geht von deren Ordner aus
deck-only-its-folder = das ist ein fertiges Spiel, aber nur sein Ordner wurde angegeben
    .hint = um seine Karten wieder zu erhalten, geben Sie diese Datei an
deck-table-bad-size = eine Karte kann nicht { $count } Symbole haben
    .hint = wählen Sie 2 bis { $most }
deck-matrix-too-large = eine Matrix aus { $cards } Karten mal { $symbols } Symbolen ist zu groß zum Anzeigen
    .hint = schreiben Sie sie als Liste

## The stored deck

stored-too-new = diese Datei hat Format { $format }, und dieses Roundel liest Format { $known }
    .hint = installieren Sie ein neueres Roundel
stored-damaged = diese Datei ist beschädigt oder stammt nicht von Roundel: { $cause }
stored-build-way-out = geben Sie die deck.json eines früheren Spiels an, oder erzeugen Sie es neu aus den Bildern
stored-edits-way-out = stellen Sie sie aus einer Kopie wieder her, oder entfernen Sie sie, um ohne Ihre Änderungen weiterzumachen
stored-bad-forms = die Formen von „{ $name }“ sind ungültig
stored-bad-size = ein Spiel hat 3 bis 993 Karten mit je 2 bis 32 Symbolen
stored-bad-placement = diese Datei ist beschädigt: Einem Symbol der Karte { $card } fehlt eine Zahl für x, y, size oder angle
stored-bad-edit = diese Datei ist beschädigt: Einem Symbol einer bearbeiteten Karte fehlt eine Zahl für x, y, size oder angle
stored-picture-gone = das Bild von „{ $name }“ ist weg
stored-folder-gone = dieser Ordner mit Bildern des Spiels ist weg
stored-put-it-back = legen Sie es zurück, oder verschieben Sie { $deck } an den Ort, wo es erzeugt wurde
stored-picture-changed = dieses Bild hat sich geändert, seit das Spiel erzeugt wurde
    .hint = seine Karten passen nicht zu den schon gedruckten; legen Sie dafür das alte zurück
stored-dealt-anew = diese Einstellungen ändern die Karten, daher werden sie neu angeordnet
    .hint = für dieselben Karten lassen Sie die Symbole, seed und die Schlüssel deck, card und layout unverändert
stored-symbols-moved = Symbole mussten weichen, um Abstand und Rand einzuhalten, auf Karte { $cards }
    .hint = ein Bild oder eine Position hat sich geändert, seit das Spiel erzeugt wurde
stored-cards-changed = auf Karte { $cards } hat sich ein Symbol geändert, daher werden diese neu angeordnet
    .hint = jede Karte behält ihre Symbole, drucken Sie also nur diese neu
stored-idle-flag = { $key } betrifft einen Ordner oder eine Liste, und eine deck.json hat nur die verteilten Symbole
    .hint = lassen Sie es weg, oder gehen Sie vom Ordner oder von der Liste aus
stored-edit-not-used = Ihre Änderung der Karte mit { $symbols } wird nicht verwendet: { $why ->
        [seed] das Spiel wurde neu gemischt, und die Karte ist nicht gesperrt
        [symbols] keine Karte hat mehr genau diese Symbole
       *[shapes] ihre Symbole passen so nicht mehr
    }
    .hint = sie bleibt erhalten und gilt wieder, wenn Sie den Schritt rückgängig machen
stored-card-locked = Karte { $card } ist gesperrt
    .hint = entsperren Sie sie zuerst
stored-no-such-place = dieses Symbol oder diese Position gibt es auf dieser Karte nicht
    .hint = Plätze zählen ab 0
stored-no-room = die anderen Symbole haben keinen Platz zum Ausweichen
    .hint = verkleinern Sie dieses, oder legen Sie es woandershin


## Problems of the studio

session-changed-meanwhile = das Spiel hat sich inzwischen geändert, daher wurde das nicht ausgeführt
    .hint = sehen Sie sich den neuen Stand an und versuchen Sie es noch einmal
session-undo-overtaken = ein anderes Programm hat seitdem dasselbe geändert
    .hint = dieser Schritt bleibt, wie er ist; die übrigen lassen sich weiter rückgängig machen oder wiederholen
session-name-taken = eine andere Datei hat jetzt diesen Namen
    .hint = fügen Sie das Bild noch einmal hinzu
session-list-too-large = diese Datei ist größer als die 10 MB, die eine Liste haben darf
    .hint = speichern Sie eine kürzere Liste
session-not-picture-or-list = das ist weder ein Bild noch eine Liste
    .hint = kopieren Sie die Wörter und fügen Sie sie hier ein, oder speichern Sie die Datei als .xlsx oder CSV
session-no-such-picture = das Spiel hat kein Bild „{ $name }“
    .hint = legen Sie die Bilder zuerst oder zusammen mit der Liste ab
session-no-such-file = dieses Spiel hat keine solche Datei
session-zip-many-files = dieses Spiel hat mehr als 5.000 Dateien oder 12 Ordnerebenen, und ein solches Zip ließe sich nicht wieder öffnen
session-zip-large-file = dieses Spiel hat eine Datei mit mehr als 256 MB, und ein solches Zip ließe sich nicht wieder öffnen
session-zip-large = dieses Spiel hat mehr als 1 GB, und ein solches Zip ließe sich nicht wieder öffnen
session-zip-advice = entfernen Sie einige Bilder oder lassen Sie sie weg, und speichern Sie noch einmal
session-not-set-this-way = { $key } wird nicht so eingestellt
    .hint = fügen Sie stattdessen Wörter, Emoji oder Bilder hinzu
session-empty-word = ein Wort darf nicht leer sein
    .hint = geben Sie seinen Text ein oder entfernen Sie es
session-word-taken = das Spiel hat „{ $text }“ schon
    .hint = geben Sie ein anderes Wort ein oder entfernen Sie dieses
session-outside-folder = das liegt außerhalb des Spielordners, und das Studio bleibt in diesem
    .hint = kopieren Sie es in den Ordner
session-symbols-in-request = eine Sitzung hält ihre Symbole in ihrem Speicher, nicht in der Anfrage
    .hint = importieren Sie die Bilder und fügen Sie die Wörter mit einer Änderung hinzu
session-finished-build = eine deck.json ist ein fertiges Spiel, das das Studio nicht ändert
    .hint = geben Sie den Ordner, die Liste oder die deck.toml an, woraus es entstanden ist
session-input-is-zip = eine Sitzung kann nicht in ein Zip speichern
    .hint = entpacken Sie es mit Bundle und geben Sie den Ordner an
session-other-deck-beside-list = die deck.toml neben dieser Liste gehört zu anderen Symbolen
    .hint = verschieben Sie die Liste in einen eigenen Ordner

## The page's labels. Each is text with variables, or one choice by the plural of $count.

ui-motto = Ihre Fotos oder Wörter als Kartenspiel: Je zwei Karten haben genau ein Symbol gemeinsam.
ui-start-new = Fotos hier ablegen
ui-start-more = Weitere hier ablegen
ui-start-files = Dateien wählen
ui-start-folder = Ordner wählen
ui-plan-sample = 13 ergeben ein kleines Spiel, 57 ein ganzes. Ein Ordner, eine ZIP-Datei oder eine Wortliste geht auch. Nichts verlässt dieses Gerät.
ui-plan-none = Es gibt noch kein Spiel.
ui-plan-symbols = { $count ->
    [one] Sie haben { $count } Symbol.
   *[other] Sie haben { $count } Symbole.
}
ui-plan-deck = { $count ->
    [one] Das Spiel hat { $count } Karte mit { $perCard } Symbolen.
   *[other] Das Spiel hat { $count } Karten mit je { $perCard } Symbolen.
}
ui-plan-unused = { $count ->
    [one] { $count } ist auf keiner Karte.
   *[other] { $count } sind auf keiner Karte.
}
ui-plan-fillers = { $count ->
    [one] { $count } Emoji füllt es auf.
   *[other] { $count } Emojis füllen es auf.
}
ui-plan-next = Mit { $count } mehr werden es { $cards } Karten.
ui-plan-fill = { $count ->
    [one] Mit { $count } Emoji auffüllen
   *[other] Mit { $count } Emojis auffüllen
}

ui-automatic = Automatisch
ui-cancel = Abbrechen
ui-close = Schließen
ui-dismiss = Ausblenden
ui-done = Fertig
ui-remove = Entfernen
ui-reset = Zurücksetzen
ui-quoted = „{ $text }“
ui-length = { $value } mm
ui-unit-mm = mm
ui-unit-cm = cm
ui-unit-in = Zoll
ui-stopped = Das Studio wurde beendet.
ui-stopped-hint = Alles bisher ist gespeichert. Starten Sie das Studio neu, um weiterzumachen.
ui-forbidden = Öffnen Sie die ganze Adresse, die das Studio ausgegeben hat, samt Token.
ui-failed = Roundel ist an diesem Schritt gescheitert.
ui-busy = Einen Moment…
ui-busy-jobs = In Arbeit: { $done } von { $all }
ui-busy-reading = Dateien werden gelesen: { $done } von { $all }
ui-busy-models = Download: { $done } von { $all } MB

ui-undo = Rückgängig
ui-redo = Wiederholen
ui-undo-done = Rückgängig gemacht: { $what }
ui-redo-done = Wiederholt: { $what }
ui-undo-none = Es gibt nichts rückgängig zu machen.
ui-redo-none = Es gibt nichts zu wiederholen.
ui-did-add = { $count ->
    [one] { $count } Symbol hinzufügen
   *[other] { $count } Symbole hinzufügen
}
ui-did-symbol = Änderung an { $name }
ui-did-correct = { $name } korrigieren
ui-did-remove = { $name } entfernen
ui-did-exclude = { $name } weglassen
ui-did-unexclude = { $name } wieder aufnehmen
ui-did-require = Änderung an { $name }
ui-did-move = Symbol auf Karte { $card } verschieben
ui-did-shuffle = Karte { $card } mischen
ui-did-lock = Karte { $card } sperren
ui-did-unlock = Karte { $card } entsperren
ui-did-reset = Karte { $card } zurücksetzen
ui-did-forget = Änderungen verwerfen
ui-did-forget-all = Änderungen verwerfen
ui-did-other = Reparatur der Einstellungen

ui-lose-title = Ihre Änderungen verlieren?
ui-lose-text = { $count ->
    [one] Danach kann { $count } bearbeitete oder gesperrte Karte nicht so bleiben.
   *[other] Danach können { $count } bearbeitete oder gesperrte Karten nicht so bleiben.
}
ui-lose-no = Änderungen behalten
ui-lose-yes = Trotzdem ändern
ui-models-title = Werkzeuge zum Freistellen laden?
ui-models-text = Zum Freistellen von Köpfen und ganzen Motiven werden einmalig { $size } MB von Hugging Face geladen. Ihre Fotos bleiben auf diesem Gerät.
ui-models-no = Nicht jetzt
ui-models-yes = Laden
ui-models-lacking = Die Werkzeuge zum Freistellen von Köpfen und Motiven fehlen.
ui-models-unasked = Sie wurden noch nicht heruntergeladen.
ui-models-unreachable = Sie lassen sich nicht herunterladen.
ui-models-cut-short = Der Download wurde abgebrochen.
ui-models-altered = Der Download wurde unterwegs verändert.
ui-models-discs = Stattdessen Kreise verwenden

ui-problem-line = Zeile { $line }
ui-stale = { $count ->
    [one] { $count } bearbeitete Karte passt nicht zu diesem Spiel. Sie bleibt erhalten.
   *[other] { $count } bearbeitete Karten passen nicht zu diesem Spiel. Sie bleiben erhalten.
}
ui-doubts = { $count ->
    [one] { $count } Symbol eignet sich vielleicht schlecht.
   *[other] { $count } Symbole eignen sich vielleicht schlecht.
}
ui-doubts-show = Anzeigen
ui-fix-set = „{ $name }“ zurücksetzen
ui-fix-remove = { $name } weglassen
ui-fix-tidy = Ohne weitermachen
ui-fix-strike = Diese Zeile überspringen
ui-fix-forget = Ungenutzte Änderungen verwerfen
ui-fix-forget-all = Alle Änderungen verwerfen

ui-import-title = Zu Ihren Dateien
ui-import-added = { $count ->
    [one] { $count } Bild hinzugefügt
   *[other] { $count } Bilder hinzugefügt
}
ui-import-nothing = Darin waren weder Bilder noch Listen.
ui-import-renamed = { $name } wurde als { $other } gespeichert.
ui-import-repeated = { $name } ist dasselbe Bild wie { $other } und wurde nicht noch einmal hinzugefügt.
ui-import-again = { $name } war schon da.
ui-import-too-large = Diese Datei ist größer als 256 MB. Nehmen Sie eine kleinere Kopie, oder entpacken Sie sie zuerst.
ui-import-unreadable = Diese Datei ist nicht lesbar. Kopieren Sie sie zuerst auf dieses Gerät.

ui-words-title = Wörter hinzufügen
ui-words-help = Ein Wort oder eine Wendung pro Zeile tippen oder einfügen. Zwei Spalten einer Tabelle ergeben Paare.
ui-words-encoding = Wenn die Buchstaben falsch aussehen: andere Kodierung
ui-words-first = Spalte
ui-words-joined = Gefolgt von
ui-words-second = Passt zu
ui-words-no-column = Nichts
ui-words-understood = So wurde es verstanden
ui-words-add = { $count ->
    [one] { $count } Wort hinzufügen
   *[other] { $count } Wörter hinzufügen
}
ui-words-add-pairs = { $count ->
    [one] { $count } Paar hinzufügen
   *[other] { $count } Paare hinzufügen
}
ui-emoji-title = Emojis wählen
ui-emoji-search = Suchen, auf Englisch
ui-emoji-none = Kein Emoji heißt so.
ui-emoji-add = { $count ->
    [one] { $count } Emoji hinzufügen
   *[other] { $count } Emojis hinzufügen
}

ui-deck = Das Spiel
ui-tabs = Ansicht
ui-tab-cards = Karten
ui-tab-symbols = Symbole
ui-tab-sheets = Bögen
ui-tab-play = Spielen
ui-cards-help = Wählen Sie eine Karte, um ihre Symbole zu verschieben.
ui-cards-shuffle = Alle mischen
ui-card = Karte { $number }
ui-card-edited = Karte { $number }, bearbeitet
ui-card-locked = Karte { $number }, gesperrt
ui-back = Rückseite
ui-back-second = Zweite Rückseite
ui-rules = Regeln { $number }
ui-sheet = Bogen { $number }
ui-sheet-front = Bogen { $number }, vorn
ui-sheet-back = Bogen { $number }, hinten
ui-sheets-help = Die rosa Strichlinien zeigen die Schnitte und werden nicht gedruckt.

ui-editor-left = Links drehen
ui-editor-right = Rechts drehen
ui-editor-smaller = Kleiner
ui-editor-larger = Größer
ui-editor-shuffle = Mischen
ui-editor-lock = Sperren
ui-editor-help = Ziehen Sie ein Symbol, um es zu verschieben. Mit zwei Fingern oder dem runden Griff drehen und vergrößern Sie es. Tasten: Tab wählt, Pfeile verschieben, [ und ] drehen, + und − ändern die Größe.

ui-symbols-help = Jedes ist so klein gezeigt, wie es im kleinsten Fall gedruckt wird. Wählen Sie eines, um es zu ändern.
ui-symbol-doubtful = Ausschnitt prüfen
ui-symbol-excluded = Weggelassen
ui-symbol-unused = Auf keiner Karte
ui-symbol-filler = Füllt das Spiel auf
ui-symbol-previous = Voriges Symbol
ui-symbol-next = Nächstes Symbol
ui-symbol-name = Name
ui-symbol-text = Wort
ui-symbol-second = Passt zu
ui-symbol-cutout = Ausschnitt
ui-symbol-for-all = Alle so ausschneiden
ui-symbol-reset = Rahmen und Punkte löschen
ui-symbol-included = Verwenden
ui-symbol-required = Muss auf die Karten
ui-photo = Das Bild mit dem ausgeschnittenen Teil
ui-photo-zoom = Zoom
ui-photo-tools = Was ein Tippen bewirkt
ui-photo-frame = Rahmen verschieben
ui-photo-keep = Teil behalten
ui-photo-drop = Teil entfernen
ui-photo-help = Ziehen Sie den Rahmen, und zoomen Sie mit zwei Fingern oder dem Mausrad. Tasten: Pfeile verschieben, + und − zoomen, Umschalt mit Pfeilen ändert die Form, Eingabe setzt einen Punkt.
ui-group-split = In Gesichter teilen
ui-group-names = Gesichter benennen
ui-group-title = Wer ist wer?
ui-group-name = Name von Gesicht { $number }
ui-group-join = Wieder ein Foto daraus machen
ui-group-none = Auf diesem Foto wurde kein Gesicht gefunden.

ui-play-start = Runde starten
ui-play-help = Finden Sie, was die Karten gemeinsam haben. Wie oft in 45 Sekunden?
ui-play-find-classic = Wählen Sie das Symbol, das auf beiden Karten ist.
ui-play-find-twins = Wählen Sie die zwei Symbole, die auf beiden Karten sind.
ui-play-find-trio = Wählen Sie das Symbol, das auf allen drei Karten ist.
ui-play-half = Ja: { $name }. Und jetzt das andere.
ui-play-wrong = Nicht { $name }. Schauen Sie noch einmal.
ui-play-right = Ja: { $name }. Das macht { $count }.
ui-play-seconds = { $seconds } s
ui-play-score = Sie hatten { $count } Treffer.
ui-play-hardest = Am schwersten zu finden:
ui-play-mend = { $name } verbessern ({ $seconds } s)

ui-print-home = Zu Hause drucken
ui-print-shop = Für die Druckerei
ui-print-home-main = PDF herunterladen
ui-print-shop-main = Auftrag herunterladen
ui-print-home-how = Drucken Sie in Originalgröße (100 %) auf das dickste Papier, das Ihr Drucker nimmt. Schneiden Sie die Karten von vorn aus, und los geht es.
ui-print-shop-how = Schicken Sie der Druckerei diese ZIP-Datei. Der Auftragszettel darin sagt den Rest. Bitten Sie zuerst um einen Probebogen.
ui-print-cards = { $count ->
    [one] { $count } Karte, { $size }
   *[other] { $count } Karten, { $size }
}
ui-print-across = { $size } breit
ui-print-sheets = { $count ->
    [one] { $count } Bogen { $paper }
   *[other] { $count } Bögen { $paper }
}
ui-print-sides-long-edge = Beidseitig, über die lange Kante gewendet
ui-print-sides-short-edge = Beidseitig, über die kurze Kante gewendet
ui-print-sides-none = Einseitig
ui-print-shop-paper = Das übliche der Druckerei
ui-print-refused = „{ $name }“ wurde nicht gespeichert und würde daher nicht gedruckt.
ui-print-without = Früheren Wert behalten
ui-print-more = Weitere Dateien: Schneideplotter, Bilder, Schachtel
ui-print-zip = Alles als ZIP herunterladen
ui-print-tabletop-folder = In { $folder } entpacken, sodass „{ $stem }“ direkt in diesem Ordner liegt. Dann object.json nach Saves/Saved Objects des Spiels kopieren.
ui-print-tabletop-cache = Entpacken, dann object.json nach Saves/Saved Objects des Spiels kopieren und die Bilder daneben nach Mods/Images.
ui-print-tabletop-hosted = Die Bilder an die angegebene Adresse hochladen und object.json nach Saves/Saved Objects des Spiels kopieren.
ui-file-choose = Datei wählen…
ui-file-sheets-pdf = Die Bögen zum Drucken und Ausschneiden.
ui-file-fronts-pdf = Nur die Vorderseiten. Zuerst drucken.
ui-file-backs-pdf = Nur die Rückseiten, für dieselben Bögen gewendet.
ui-file-job-pdf = Der Auftragszettel für die Druckerei.
ui-file-cards-pdf = Eine Karte pro Seite, für Druckereien, die selbst ausschießen.
ui-file-box-pdf = Eine Schachtel zum Ausschneiden und Falten.
ui-file-label-pdf = Ein rundes Etikett für eine Dose.
ui-file-legend-pdf = Jedes Symbol mit seinem Namen.
ui-file-preview-png = Das ganze Spiel in einem Bild, zum Teilen.
ui-file-cards-csv = Welche Symbole auf welcher Karte sind, als Tabelle.
ui-file-deck-json = Genau diese Karten, zum späteren Nachdrucken.
ui-file-cards-folder = Jede Karte als SVG, für Zeichenprogramme.
ui-file-png-folder = Jede Karte als PNG, für Online-Druckdienste.
ui-file-cut-folder = Schnittlinien als SVG und DXF, für Schneideplotter.
ui-file-cricut-folder = Transparente Bögen für Cricuts Print Then Cut.
ui-file-tabletop-folder = Ein Spiel für Tabletop Simulator und jede Karte als freigestelltes PNG.
ui-file-folders-folder = Ein Ordner pro Karte, mit ihren Bildern.

ui-calibrate-open = Rückseiten versetzt? Drucker testen
ui-calibrate-title = Rückseiten ausrichten
ui-calibrate-print = Drucken Sie diesen Test beidseitig auf ein Blatt, in Originalgröße.
ui-calibrate-page = Test herunterladen
ui-calibrate-file = druckertest.pdf
ui-calibrate-read = Halten Sie es gegen das Licht, die Skalen zu sich. Eine lange Linie kreuzt Skala A, eine andere Skala B, und in einem von zwei Ringen erscheint ein Punkt.
ui-calibrate-type = Geben Sie beide Zahlen mit Vorzeichen ein.
ui-calibrate-ring = Der Ring mit dem Punkt
ui-calibrate-save = Speichern
ui-calibrate-saved = Gespeichert. Die Rückseiten werden nun passend verschoben.

ui-settings = Einstellungen
ui-settings-more = Weitere Einstellungen
ui-settings-search = Einstellung suchen
ui-settings-none = Keine weitere Einstellung enthält diese Wörter.
ui-saved-in = Änderungen werden in { $folder } gespeichert
ui-side-look = Aussehen
ui-side-size = Größe
ui-paper-custom = Anderes Format…
ui-paper-size = Breite × Höhe
ui-theme-own = Eigenes Design…
ui-colors-add = Farbe hinzufügen
ui-colors-one = Farbe { $number }
ui-colors-typed = Die Farbe als Text oder als Druckfarben
ui-offset-right = Nach rechts
ui-offset-down = Nach unten

ui-group-deck = Das Spiel
ui-group-symbols = Fotos und Wörter
ui-group-words = Farben der Wörter
ui-group-card = Ränder
ui-group-layout = Anordnung
ui-group-front = Die Vorderseite
ui-group-back = Die Rückseite
ui-group-sheet = Drucken und Schneiden
ui-group-print = Farben und Druckmaschinen
ui-group-rules = Regelkarten
ui-group-box = Verpackung
ui-group-output = Weitere Dateien

ui-setting-title = Titel
ui-setting-seed = Mischzahl
ui-setting-template = Vorlage
ui-setting-symbols-path = Ort der Symbole
ui-setting-symbols-extra = Hinzugefügte Wörter
ui-setting-symbols-pairs = Hinzugefügte Paare
ui-setting-symbols-require = Symbole, die auf die Karten müssen
ui-setting-symbols-exclude = Weggelassene Symbole
ui-setting-symbols-models = Ordner der Werkzeuge zum Freistellen
ui-setting-symbols-bundled = Beispielsymbole
ui-setting-symbols-cutout = Alle Bilder ausschneiden als
ui-setting-symbols-enhance = Dunkle Fotos aufhellen
ui-setting-symbols-outline = Stickerrand
ui-setting-symbols-outline_color = Farbe der Ränder
ui-setting-symbols-bold_rims = Kräftige, farbige Ränder
ui-setting-symbols-captions = Namen unter den Bildern
ui-setting-symbols-fill = Mit Emojis auffüllen
ui-setting-symbols-forms = Verteilung der Paare
ui-setting-symbols-header = Die erste Zeile ist eine Überschrift
ui-setting-symbols-columns = Spalten der Liste
ui-setting-symbols-keep_numbers = Nummern und Aufzählungszeichen behalten
ui-setting-symbols-font = Schrift
ui-setting-deck-symbols_per_card = Symbole pro Karte
ui-setting-deck-cards = Anzahl der Karten
ui-setting-deck-table = Eigene Kartentabelle
ui-setting-card-shape = Form
ui-setting-card-diameter = Durchmesser
ui-setting-card-width = Breite
ui-setting-card-height = Höhe
ui-setting-card-corner_radius = Rundung der Ecken
ui-setting-card-margin = Abstand zum Rand
ui-setting-card-gap = Abstand der Symbole
ui-setting-layout-center = Ein Symbol in der Mitte
ui-setting-layout-size_ratio = Größenunterschied
ui-setting-layout-rotation = Drehung in Grad
ui-setting-layout-effort = Sorgfalt beim Anordnen
ui-setting-front-color = Farbe der Vorderseite
ui-setting-front-bleed = Beschnitt der Vorderseite
ui-setting-back-color = Farbe
ui-setting-back-design = Farbauftrag der Rückseite
ui-setting-back-image = Eigenes Bild auf der Rückseite
ui-setting-back-bleed = Beschnitt der Rückseite
ui-setting-sheet-paper = Papier
ui-setting-sheet-margin = Papierrand
ui-setting-sheet-spacing = Abstand der Karten
ui-setting-sheet-duplex = Beidseitiger Druck
ui-setting-sheet-back_offset = Versatz der Rückseiten
ui-setting-sheet-marks = Zu druckende Marken
ui-setting-sheet-ruler = Ein Lineal zum Prüfen der Größe
ui-setting-print-press = Immer Druckdaten erzeugen (PDF/X-4)
ui-setting-print-profile = Farbprofil der Druckerei
ui-setting-print-cut_color = Name der Stanzkontur
ui-setting-rules-cards = Regelkarten hinzufügen
ui-setting-rules-text = Eigene Regeln
ui-setting-box-net = Eine Schachtel
ui-setting-box-card_thickness = Dicke einer Karte
ui-setting-box-label = Ein Dosenetikett, so breit
ui-setting-output-separate = Vorder- und Rückseiten in zwei Dateien
ui-setting-output-cut_files = Schnittdateien (SVG und DXF)
ui-setting-output-cricut = Cricut-Bögen
ui-setting-output-png_dpi = Ein PNG pro Karte, mit so viel dpi
ui-setting-output-folders = Ein Ordner pro Karte
ui-setting-difficulty = Schwierigkeit
ui-setting-theme = Design
ui-setting-language = Sprache auf den Karten
ui-setting-symbols-font_weight = Schriftstärke
ui-setting-words-colors = Farbe eines Wortes
ui-setting-words-palette = Verwendete Farben
ui-setting-deck-game = Spiel
ui-setting-deck-likeness = Symbole auf einer Karte
ui-setting-layout-contrast = Nur große und kleine Symbole
ui-setting-front-ring = Ein Ring, so breit
ui-setting-front-ring_color = Farbe des Rings
ui-setting-front-image = Ein Bild hinter den Symbolen
ui-setting-front-image_opacity = Stärke dieses Bildes
ui-setting-front-numbers = Karten nummerieren
ui-setting-back-fit = Einpassen dieses Bildes
ui-setting-back-logo = Logo
ui-setting-back-show_title = Titel zeigen
ui-setting-back-subtitle = Untertitel
ui-setting-back-font = Schrift des Titels
ui-setting-back-font_weight = Schriftstärke des Titels
ui-setting-sheet-copies = Anzahl der Sätze
ui-setting-print-ink = Druckfarbe
ui-setting-rules-deck_fonts = Schriften des Spiels verwenden
ui-setting-output-tabletop = Ein Spiel zum Online-Spielen
ui-setting-output-tabletop_url = Wo seine Bilder liegen werden
ui-help-symbols-font = Der Name einer installierten Schrift oder eine Datei.
ui-help-symbols-font_weight = 400 ist normal, 700 fett.
ui-help-front-bleed = Wie weit die Farbe über den Schnitt läuft.
ui-help-back-bleed = Wie weit die Rückseite über den Schnitt läuft.
ui-help-template = Was Sie selbst eingestellt haben, bleibt.
ui-help-deck-symbols_per_card = Weniger machen das Spiel leichter.
ui-help-rules-text = Eine Textdatei mit Titel und Text für jede Karte, durch Leerzeilen getrennt.

ui-choice-true = Ja
ui-choice-false = Nein
ui-choice-classic = Klassisch
ui-choice-junior = Für kleine Kinder
ui-choice-words = Erste Wörter
ui-choice-home = Weniger Tinte und Papier
ui-choice-print-shop = Druckerei
ui-choice-nim = Nim
ui-choice-emoji = Emojis
ui-choice-auto = Automatisch
ui-choice-face = Gesicht
ui-choice-head = Kopf
ui-choice-subject = Ganzes Motiv
ui-choice-drawing = Zeichnung
ui-choice-background = Ohne Hintergrund
ui-choice-rounded = Abgerundetes Foto
ui-choice-symbols-cutout-circle = Kreis
ui-choice-symbols-cutout-none = Unverändert
ui-choice-mixed = Auf jeder Karte gemischt
ui-choice-split = Zwei halbe Spiele
ui-choice-first = Nur jeweils das erste
ui-choice-second = Nur jeweils das zweite
ui-choice-circle = Rund
ui-choice-rectangle = Rechteck
ui-choice-hexagon = Sechseck
ui-choice-draft = Schnell
ui-choice-normal = Normal
ui-choice-best = Am besten, aber langsam
ui-choice-full = Vollfarbig
ui-choice-light = Hell, spart Tinte
ui-choice-plain = Einfarbig
ui-choice-long-edge = Lange Kante
ui-choice-short-edge = Kurze Kante
ui-choice-sheet-duplex-none = Keine Rückseiten
ui-choice-outline = Umrisse
ui-choice-crop = Schnittmarken
ui-choice-center = Mittelpunkte
ui-choice-registration = Passermarken
ui-choice-slug = Bogeninformation
ui-choice-toddler = Kleinkind
ui-choice-easy = Leicht
ui-choice-hard = Schwer
ui-choice-expert = Profi
ui-choice-modern = Modern
ui-choice-birthday = Geburtstag
ui-choice-wedding = Hochzeit
ui-choice-winter = Winter
ui-choice-classroom = Schule
ui-choice-en = English
ui-choice-fr = Français
ui-choice-de = Deutsch
ui-choice-es = Español
ui-choice-ru = Русский
ui-choice-animals = Tiere
ui-choice-food = Essen
ui-choice-vehicles = Fahrzeuge
ui-choice-varied = Wechselt von Karte zu Karte
ui-choice-fixed = Bleibt gleich
ui-choice-twins = Zwillinge: Zwei Karten teilen zwei
ui-choice-trio = Trio: Drei Karten teilen eines
ui-choice-deck-likeness-least = So verschieden wie möglich
ui-choice-deck-likeness-low = Verschieden
ui-choice-deck-likeness-mixed = Gemischt
ui-choice-deck-likeness-color = Ähnlich in der Farbe
ui-choice-deck-likeness-color-and-shape = Ähnlich in Farbe und Form
ui-choice-cover = Füllt die Karte
ui-choice-contain = Bleibt ganz
ui-choice-color = Farbe
ui-choice-gray = Grau, für den Kopierer
ui-choice-print-ink-outline = Linien zum Ausmalen

ui-shelf = Meine Spiele
ui-shelf-save-holds = Das ZIP enthält Ihre Einstellungen, Wörter und Änderungen. Bilder: { $count }. Größe: { $megabytes } MB.
ui-shelf-save-originals = Die Bilder sind die ganzen Originale, samt Ort und Datum. Um nur zu teilen, was auf den Karten ist, senden Sie das PDF.
ui-shelf-save-left-out = Weggelassene Bilder, die nicht darin sind: { $count }.
ui-shelf-save-download = ZIP herunterladen
ui-shelf-new = Neues Spiel
ui-shelf-open = Gespeichertes Spiel öffnen
ui-shelf-save = Speichern
ui-shelf-delete = Löschen
ui-shelf-delete-sure = Endgültig löschen?
ui-shelf-kept = Ihre Spiele bleiben in diesem Browser. Speichern liefert eine Kopie als ZIP.
ui-shelf-may-go = Ihre Spiele bleiben in diesem Browser, der sie bei Platzmangel löschen kann. Speichern liefert eine dauerhafte Kopie.
ui-shelf-refused = Dieser Browser speichert nichts für diese Seite. Drücken Sie vor dem Schließen auf Speichern.
ui-page-full = Der Speicher dieses Browsers ist voll, daher wurde nichts geändert.
ui-page-full-hint = Speichern Sie das Spiel, und löschen Sie eines, das Sie nicht mehr brauchen.
ui-page-unreachable = Ein Teil von Roundel konnte nicht geladen werden.
ui-page-unreachable-hint = Verbinden Sie sich mit dem Internet, und versuchen Sie es erneut.
ui-page-trapped = Roundel hat hier aufgegeben, vielleicht aus Speichermangel.
ui-page-trapped-hint = Ihr Spiel ist unverändert. Versuchen Sie es mit weniger oder kleineren Bildern.

## The frame of any problem

error = erreur :
warning = attention :
line = ligne { $number }
labelled = { $label } : { $text }
did-you-mean = Vouliez-vous dire « { $name } » ?
problem-unlisted = … et { $count } de plus.

## Files

problem-file_not_found = ce fichier n'existe pas
    .fix = Vérifiez son nom et son dossier.
problem-folder_not_found = son dossier n'existe pas
    .fix = Créez le dossier, ou choisissez-en un autre.
problem-is_folder = c'est un dossier, pas un fichier
    .fix = Indiquez un fichier de ce dossier.
problem-access_denied = l'accès est refusé
    .fix = Vérifiez les droits du fichier et de son dossier.
problem-disk_full = le disque est plein
problem-file_exists = ce fichier existe déjà, et n'a pas été remplacé
    .fix = Choisissez un autre nom, ou supprimez-le d'abord.
problem-file_changed = ce fichier a changé depuis sa lecture
problem-input_output = la lecture ou l'écriture a échoué ({ $reason })
problem-not_text = c'est { $kind ->
        [pdf] un PDF
        [office] un document bureautique ou une archive
        [old_office] un ancien document bureautique (.xls, .doc) ou un document à mot de passe
        [rich_text] du texte enrichi (RTF)
        [image] une image
       *[binary] un fichier binaire
    }, pas du texte brut
    .fix = { $kind ->
        [binary] Enregistrez-le en texte brut, en CSV, en .xlsx ou en .ods. Si c'est de l'UTF-16 sans marque, ajoutez --encoding utf-16le ou utf-16be.
       *[other] Enregistrez-le en texte brut, en CSV, en .xlsx ou en .ods.
    }
problem-unknown_encoding = « { $found } » n'est pas un encodage connu
    .fix = Essayez utf-8, windows-1252, macintosh, utf-16le ou utf-16be.
problem-not_in_encoding = la ligne { $at_line } n'est pas valide en { $encoding }
    .fix = Enregistrez le fichier en UTF-8, ou indiquez son véritable encodage, par exemple --encoding windows-1252.
problem-guessed_encoding = ce fichier n'est pas en UTF-8, et a été lu en { $encoding }
    .fix = Si ses accents sont faux, indiquez son encodage, par exemple --encoding macintosh.
problem-damaged_workbook = ce classeur ou cette archive est abîmé, ou protégé par un mot de passe
    .fix = Ouvrez-le dans votre tableur et enregistrez-le de nouveau.
problem-unpacks_too_large = une fois décompressé, ce fichier dépasse la limite de { $megabytes } Mo
    .fix = Enregistrez le tableau en CSV, qui prend bien moins de place.
problem-uncomputed_formula = cette cellule contient une formule qui n'a jamais été calculée
    .fix = Ouvrez le classeur dans un tableur, et enregistrez-le de nouveau.
problem-failed_formula = cette cellule contient une formule en erreur ({ $found })
    .fix = Corrigez la formule, ou saisissez sa valeur.
problem-date_in_cell = cette cellule contient une date ou une heure
    .fix = Donnez à la cellule un format de nombre ou de texte, puis saisissez de nouveau sa valeur.
problem-mixed_separators = les champs de cette ligne ne sont pas séparés comme ceux du reste du fichier
    .fix = Gardez partout le même séparateur : point-virgule, tabulation ou virgule. Si c'est un titre, faites-le précéder de //
problem-saved_game = c'est une partie enregistrée, ce qui n'est pas attendu ici
    .fix = Elle s'utilise ainsi : joute resume FICHIER, ou joute replay FICHIER
problem-one_tab_read = seul l'onglet « { $name } », le plus rempli, a été lu
    .fix = Pour en lire un autre, terminez le nom du fichier par #{ $other }
problem-other_format = c'est { $format ->
        [roster] un effectif de combattants
        [artefacts] un fichier d'artéfacts
        [warriors] un fichier de guerriers
        [catalogue] un catalogue de Méta-Baron
        [compendium] un compendium de Méta-Baron
        [setting] un univers
        [stat_blocks] un fichier de profils OpenD6
        [sheet] une fiche de Méta-Baron
       *[rules] un fichier de règles pour fighters
    }, ce qui n'est pas attendu ici
    .fix = Il s'utilise ainsi : { $format ->
        [roster] joute fighters check FICHIER
        [artefacts] joute fighters artefacts FICHIER
        [warriors] joute warriors check FICHIER
        [catalogue] joute metabaron new --data FICHIER
        [compendium] joute metabaron random --compendium FICHIER
        [setting] joute metabaron new --setting FICHIER
        [stat_blocks] joute metabaron import FICHIER
        [sheet] joute metabaron check FICHIER
       *[rules] joute fighters check --rules FICHIER
    }
problem-file_too_large = le fichier dépasse la limite de { $megabytes } Mo
problem-too_many_lines = le fichier dépasse la limite de lignes, qui est de { $limit }
problem-too_many_entries = la limite de { $limit } entrées est dépassée
problem-too_deep = il y a plus de { $limit } niveaux d'imbrication

## Names and fields

problem-empty_name = ce champ ne peut pas être vide
    .fix = Donnez au moins un caractère.
problem-name_too_long = { $length } caractères, alors que la limite est de { $limit }
problem-control_character = ce texte contient un caractère de contrôle
    .fix = Retapez-le au lieu de le coller.
problem-duplicate = « { $name } » figure déjà à la ligne { $first_line }
    .fix = Renommez ou supprimez l'un des deux ; la casse et les accents ne les distinguent pas.
problem-extra_field = « { $found } » est un champ de trop
    .fix = Supprimez-le, ou mettez entre guillemets le nom qui contient le séparateur.
problem-unknown_key = « { $found } » est inconnu ; attendu : { $known }
problem-missing_key = il manque la clé « { $key } »
    .fix = Ajoutez-la, avec sa valeur.
problem-repeated_key = « { $key } » est donné deux fois
    .fix = N'en gardez qu'un.
problem-missing_column = il manque la colonne « { $key } »
    .fix = Ajoutez-la à l'en-tête, et sa valeur à chaque ligne.
problem-ignored_column = la colonne « { $found } » n'est pas utilisée

## Numbers

problem-missing_number = la valeur manque ; attendu : un entier de { $min } à { $max }
    .fix = Écrivez le nombre à sa place.
problem-not_a_number = « { $found } » n'est pas un nombre ; attendu : un entier de { $min } à { $max }
    .fix = Écrivez-le en chiffres seulement.
problem-not_whole = « { $found } » n'est pas entier ; attendu : un entier de { $min } à { $max }
    .fix = Arrondissez-le. Si c'est un pourcentage, écrivez 75, pas 0,75.
problem-out_of_range = { $found } est hors limites ; attendu : un entier de { $min } à { $max }
    .fix = Choisissez une valeur dans cet intervalle.
problem-ambiguous_number = « { $found } » est ambigu : son signe peut séparer les milliers ou les décimales
    .fix = Écrivez { $whole } ou { $units }.
problem-not_a_decimal = « { $found } » n'est pas un nombre de 0 à { $max } avec deux décimales au plus
    .fix = Écrivez-le sous la forme 1.25.

## JSON and Python literals

problem-literal_syntax = « { $found } » n'est pas attendu ici ; seules des données sont lues, jamais du code
    .fix = Cherchez juste avant une virgule, un deux-points ou un guillemet manquant.
problem-literal_unclosed = ce { $opener } n'est jamais refermé
    .fix = Refermez-le ; le fichier est peut-être tronqué.

## Requests

problem-unknown_argument = ceci est inconnu ; attendu : { $known }
problem-missing_argument = ceci manque
problem-clashing_arguments = ceci ne va pas avec { $other_argument }
problem-needs_argument = il manque { $other_argument }, qui va avec
problem-wrong_kind = { $found } n'est pas du type attendu ici

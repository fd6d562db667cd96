## The frame of any problem

error = erreur :
warning = attention :
line = ligne { $number }
labelled = { $label } : { $text }
did-you-mean = Vouliez-vous dire « { $name } » ?
unlisted = … et { $count } de plus.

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
    .fix = Enregistrez-le en texte brut, en CSV, en .xlsx ou en .ods.
problem-damaged_workbook = ce classeur ou cette archive est abîmé, ou protégé par un mot de passe
    .fix = Ouvrez-le dans votre tableur et enregistrez-le de nouveau.
problem-unpacks_too_large = une fois décompressé, ce classeur dépasse la limite de { $megabytes } Mo
    .fix = Enregistrez le tableau en CSV, qui prend bien moins de place.
problem-uncomputed_formula = cette cellule contient une formule qui n'a jamais été calculée
    .fix = Ouvrez le classeur dans un tableur, et enregistrez-le de nouveau.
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
    .fix = Arrondissez-le. Un pourcentage s'écrit 75, pas 0,75.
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

## Dice codes

problem-missing_dice = la valeur manque ; attendu : un code de dés
    .fix = Écrivez-le sous la forme 2D ou 3D+1.
problem-not_dice = « { $found } » n'est pas un code de dés
    .fix = Écrivez-le sous la forme 2D ou 3D+1.
problem-dice_or_points = « { $found } » est ambigu : des dés ou des points ?
    .fix = Écrivez { $as_dice } pour des dés, ou { $as_points } pour des points.
problem-faces_or_points = « { $found } » est ambigu : le dernier nombre peut désigner les faces des dés, ou des points à ajouter
    .fix = Écrivez { $as_dice } pour les dés seuls, ou { $as_points } avec les points.
problem-too_many_dice = la limite de { $limit } dés est dépassée

## Rosters of fighters

problem-no_fighters = ce fichier ne contient aucun combattant
    .fix = Pour un modèle : joute template roster
problem-skill_before_fighter = cette ligne précède tout combattant
    .fix = Commencez par une ligne nom;pv;pvmax;atk;def;tc;dc
problem-stray_line = cette ligne n'est ni un combattant ni une capacité
    .fix = Si c'est un commentaire, commencez-la par //
problem-skill_count = { $name } a { $count } { $count ->
        [one] capacité
       *[other] capacités
    } ; il en faut exactement 4, la dernière étant l'ultime
    .fix = Placez quatre lignes nom;description;damage;type;cd sous le combattant.
problem-short_fighter_line = ce combattant a { $count } { $count ->
        [one] champ
       *[other] champs
    } ; il en faut 7 : nom;pv;pvmax;atk;def;tc;dc
    .fix = Ajoutez ce qui manque.
problem-short_skill_line = cette capacité a { $count } { $count ->
        [one] champ
       *[other] champs
    } ; il en faut 5 : nom;description;damage;type;cd
    .fix = Ajoutez ce qui manque ; la description peut être vide. Entre guillemets, un // n'y ouvre pas de commentaire.
problem-skill_order_assumed = l'en-tête déplace les colonnes des combattants, et aucun ne nomme celles des capacités ; elles ont été lues { $has_moved ->
        [true] comme déplacées de la même façon
       *[false] dans leur ordre habituel
    }
    .fix = Pour en être sûr, ajoutez un second en-tête qui nomme nom, description, damage, type et cd.
problem-separator_in_text = un « { $separator } » semble couper la description, ce qui décale les champs suivants
    .fix = Mettez-la entre guillemets : { $quoted }
problem-hp_above_max = pv ({ $hp }) dépasse pvmax ({ $max_hp })
    .fix = Baissez pv, ou augmentez pvmax.
problem-unknown_fighter_option = « { $found } » n'est pas compris ; après dc ne viennent que la rareté, vit=N et esq=N
    .fix = Nommez le champ, comme dans vit=120, ou supprimez-le.
problem-repeated_option = ce champ est donné deux fois
    .fix = N'en gardez qu'un.
problem-unknown_element = « { $found } » n'est pas un élément ; attendu : 0 pour aucun, ou { $known }
    .fix = Prenez l'un d'eux, ou ajoutez l'élément dans un fichier passé à --rules.
problem-not_an_aura = « { $found } » ne reste jamais en aura
    .fix = Donnez-le plutôt comme élément du coup.
problem-unknown_effect = « { $found } » n'est pas un effet ; attendu : attaque, soin, bouclier, renfort, zone, brulure P N, ou atk, def, vit ou esq suivi de ±P N
    .fix = Séparez les effets par des virgules, par exemple : zone,def -20 2
problem-malformed_effect = l'effet « { $found } » est mal écrit
    .fix = Écrivez-le sous la forme : { $example }
problem-clashing_effects = « { $first } » et « { $second } » ne vont pas ensemble
    .fix = N'en gardez qu'un.
problem-dodge_only_rises = l'esquive peut être augmentée, pas réduite
    .fix = Écrivez par exemple : esq +20 2
problem-effect_needs_hit = « { $effect } » demande une attaque, or cette capacité est un « { $kind } »
    .fix = Supprimez l'un des deux.
problem-type_two = 2 n'est pas un code d'élément, et se lit Feu ({ $count } { $count ->
        [one] capacité
       *[other] capacités
    })
    .fix = Écrivez 10 ou Feu.
problem-types_before_codes = 2 n'est pas un code d'élément, et se lit Feu ({ $count } { $count ->
        [one] capacité
       *[other] capacités
    }). Sans autres types que 1 et 2, ce fichier date sans doute d'avant les codes
    .fix = Vérifiez chaque type : 0 aucun, 1 Eau, 10 Feu, 100 Électro, 1000 Givre, 10000 Vent.
problem-unkept_promise = { $skill } ({ $name }) parle { $promise ->
        [heal] de soin
        [shield] d'un bouclier
        [burn] d'une brûlure
        [boost] d'un renfort
        [penalty] d'affaiblir la cible
       *[zone] de plusieurs cibles
    }, mais sa ligne n'a pas cet effet
    .fix = Cette ligne l'aurait : { $example }
problem-outlying_stat = { $name } a { $value }, alors que la médiane de la liste est de { $median }
    .fix = Vérifiez que ce n'est pas une faute de frappe.
problem-never_critical = avec un dc inférieur à 100, { $name } ne porte jamais de coup critique
    .fix = dc donne les dégâts totaux d'un coup critique : 150 en ajoute la moitié.
problem-skill_named_twice = ce combattant a déjà une capacité « { $name } », à la ligne { $first_line }
    .fix = Renommez l'une des deux.
problem-unpayable_ultimate = cet ultime coûte { $cost } points, et { $name } n'en gagne avec aucune capacité
    .fix = Donnez des points à l'une des trois autres capacités.
problem-empty_boost = ce « renfort » n'augmente rien, il est donc sans effet
    .fix = Ajoutez ce qu'il augmente, par exemple : renfort,atk +20 2

## Rules files

problem-toml_syntax = ce n'est pas du TOML valide : { $fault ->
        [repeated_key] cette clé est donnée deux fois
        [key] ce n'est pas une clé
        [no_value] une clé est suivie de = et d'une valeur
        [quotes] un texte prend des guillemets aux deux bouts, et une barre oblique inverse y est doublée
        [bracket] il manque un crochet ou une accolade
        [comma] il manque une virgule, ou il y en a une de trop
        [number] ce n'est ni un nombre ni un texte entre guillemets
        [nesting] les crochets sont trop imbriqués
       *[other] ceci n'est pas attendu ici
    }
    .fix = Écrivez clé = valeur, le texte entre guillemets. Pour un modèle : joute template rules
problem-wrong_value = attendu : { $expected ->
        [section] une section avec ses propres clés
        [text] du texte entre guillemets
        [texts] du texte entre guillemets, ou une liste de textes
        [boolean] true ou false
        [gains] une liste de trois nombres, comme [15, 25, 5]
       *[pair] une liste de deux éléments, comme ["eau", "feu"]
    }
    .fix = Pour un modèle : joute template rules
problem-element_name_taken = « { $name } » désigne déjà « { $other } »
    .fix = Donnez à chaque élément des noms et un code bien à lui.
problem-new_reaction_needs_pair = cette réaction est nouvelle, et n'a pas de paire d'éléments
    .fix = Ajoutez une ligne comme : pair = ["eau", "feu"]
problem-pair_taken = cette paire déclenche déjà « { $other } »
    .fix = Modifiez plutôt reactions.{ $other }, ou donnez-lui enabled = false.
problem-pair_cannot_meet = ces deux-là ne peuvent jamais réagir
    .fix = Prenez deux éléments différents, dont l'un au moins reste en aura.
problem-not_a_reaction_effect = une réaction ne peut pas avoir l'effet « { $effect } »
    .fix = Elle peut brûler sa cible, ou réduire son atk, sa def ou sa vit.

## Files of warriors

problem-no_warriors = ce fichier ne contient aucun guerrier
    .fix = Pour un modèle : joute template warriors
problem-missing_header = attendu : un en-tête qui nomme les colonnes
    .fix = Commencez par la ligne nom;ptsVie;force;adresse;nbCoups;armure
problem-not_a_warrior = attendu : un guerrier
    .fix = Écrivez-le sous la forme {"{"}'ptsVie': 100, 'force': 6, 'adresse': 75, 'nbCoups': 3, 'armure': 30{"}"}
problem-not_a_team = attendu : une équipe
    .fix = Écrivez-la sous la forme {"{"}'Helmut': {"{"}'ptsVie': 100, …{"}"}, …{"}"}
problem-name_not_text = attendu : un nom entre guillemets
problem-number_in_quotes = c'est du texte ; attendu : un nombre
    .fix = Écrivez { $found }, sans guillemets.
problem-undefined_name = « { $found } » n'est pas défini plus haut
    .fix = Écrivez ici le dictionnaire du guerrier, ou affectez-le d'abord à ce nom.
problem-nameless_warrior = ce guerrier n'a pas de nom
    .fix = Placez-le dans une équipe, comme {"{"}'Helmut': {"{"}…{"}"}{"}"}, ou donnez-lui une clé 'nom'.

## Méta-Baron's catalogues

problem-no_attributes = ce catalogue ne contient aucun attribut
    .fix = Pour un modèle : joute template catalogue
problem-unknown_rank = « { $found } » n'est pas un niveau ; attendu : A (attribut), C (compétence) ou S (spécialisation)
    .fix = Écrivez la ligne sous la forme A;Technique;2D;4D
problem-skill_before_attribute = cette compétence précède tout attribut
    .fix = Placez-la sous sa ligne A.
problem-specialisation_before_skill = cette spécialisation ne suit aucune compétence
    .fix = Placez-la sous sa ligne C.
problem-min_above_max = le minimum, { $min }, dépasse le maximum, { $max }
    .fix = Le minimum s'écrit en premier.
problem-reserved_name = « { $name } » est l'une des quatre premières lignes d'une fiche ; aucun attribut ne peut porter ce nom
    .fix = Renommez l'attribut.

## Méta-Baron's sheets

problem-missing_line = cette ligne manque
    .fix = Ajoutez une ligne comme : { $example }
problem-not_a_sex = « { $found } » n'est pas compris ; attendu : M ou F
problem-bonus_before_attribute = ce bonus précède tout attribut
    .fix = Placez-le sous son attribut.
problem-missing_colon = attendu : un nom, un deux-points et un code de dés
    .fix = Écrivez par exemple : { $example }
problem-unknown_line = cette ligne n'est pas comprise ; elle est gardée telle quelle, sans être comptée
    .fix = Si c'est un commentaire, commencez-la par //
problem-unknown_attribute = le catalogue n'a pas d'attribut « { $name } »
    .fix = Corrigez le nom, décalez-le si c'est une compétence, ou donnez son catalogue avec --data.
problem-unknown_skill = le catalogue n'a pas de compétence « { $name } » sous { $attribute }
    .fix = Corrigez le nom, ou donnez son catalogue avec --data.
problem-misplaced_skill = « { $name } » n'est pas une compétence rattachée à { $attribute }
    .fix = Placez-la sous { $home }.
problem-missing_attribute = il manque l'attribut { $name }
    .fix = Ajoutez une ligne comme : { $name } : { $min }
problem-missing_bonus = { $name } demande un bonus d'au moins { $min }
    .fix = Ajoutez-le sous { $attribute }.
problem-outside_limits = { $name } est à { $value } ; attendu : de { $min } à { $max }
    .fix = Ramenez sa valeur dans ces limites.
problem-skill_not_at_max = { $name } est une spécialisation, et { $skill } n'est pas au maximum
    .fix = Portez { $skill } à { $max }, ou retirez ce bonus.
problem-wrong_total = le { $budget } s'élève à { $total } ; attendu : { $expected }
    .fix = { $is_over ->
        [true] Retirez { $gap }.
       *[false] Dépensez encore { $gap }.
    }
problem-bonus_without_attribute = { $name } a un bonus, mais { $attribute } est à 0D
    .fix = C'est permis, mais ces points serviraient sans doute mieux ailleurs.

## Odds and pools

problem-other_dice = le d{ $faces } n'est pas pris en charge : les dés sont à six faces
    .fix = Écrivez par exemple 4D+2 ou 3D6.
problem-not_a_precision = « { $found } » n'est pas un pourcentage de 0,0001 % à 50 %
    .fix = Écrivez-le avec son signe, comme 0,1%
problem-not_a_range = « { $found } » n'est pas un intervalle A..B où A est inférieur à B
    .fix = 0..1000 joue les combats 0 à 999.
problem-over_budget = le calcul exact de ces probabilités dépasse un budget de { $budget }
    .fix = Retirez --exact pour les simuler, ou augmentez --budget, par exemple à { $larger }.

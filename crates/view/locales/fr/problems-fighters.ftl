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
    .fix = Placez quatre lignes nom;description;damage;type;cd sous le combattant, ou écrivez skills = "any" sous [battle] dans les règles.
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
problem-unknown_fighter_option = « { $found } » n'est pas compris ; après dc viennent la rareté, vit=N, esq=N, res.ÉLÉMENT=N, passif=ID, et les stats et ressources des règles
    .fix = Nommez le champ, comme dans vit=120, ou supprimez-le.
problem-repeated_option = ce champ est donné deux fois
    .fix = N'en gardez qu'un.
problem-unknown_element = « { $found } » n'est pas un élément ; attendu : 0 pour aucun, ou { $known }
    .fix = Prenez l'un d'eux, ou ajoutez l'élément dans un fichier passé à --rules.
problem-not_an_aura = « { $found } » ne reste jamais en aura
    .fix = Donnez-le plutôt comme élément du coup.
problem-unknown_effect = « { $found } » n'est pas un effet ; attendu : attaque, soin, bouclier, renfort, zone, une stat suivie de ±P N, un état des règles, ou ultime, formule, coute, precision, coups, drain, cible, purge ou ranime
    .fix = Les effets prennent des entiers, et des virgules les séparent : zone,def -20 2. Un état de votre cru demande son fichier de règles.
problem-malformed_effect = l'effet « { $found } » est mal écrit
    .fix = Écrivez-le sous la forme : { $example }
problem-skill_header_kept = ce tableau n'a pas d'en-tête pour les capacités : elles sont lues dans l'ordre de celui qui se trouve plus haut
    .fix = Ajoutez un en-tête pour les capacités au-dessus de cette ligne.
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
        [hit] d'une attaque
        [heal] de soin
        [shield] d'un bouclier
        [burn] d'une brûlure
        [boost] d'un renfort
        [penalty] d'affaiblir la cible
       *[zone] de plusieurs cibles
    }, mais sa ligne n'a pas cet effet
    .fix = Cette ligne l'aurait : { $example }
problem-impossible_promise = { $skill } ({ $name }) parle { $promise ->
        [revive] de ranimer
        [stun] d'étourdir
        [hit_and_heal] d'attaquer et de soigner à la fois
        [hit_and_help] d'attaquer tout en protégeant ou en renforçant des alliés
        [heal_and_shield] de soigner et de donner un bouclier à la fois
        [boost_one_ally] de seulement renforcer un allié
       *[other] d'un effet spécial
    }, ce que sa ligne ne fait pas ; elle se joue comme { $kind ->
        [heal] un soin
        [shield] un bouclier
        [boost] un renfort
       *[hit] une attaque
    }
    .fix = { $promise ->
        [revive] Donnez-lui l'effet « ranime 50 », ou reformulez la description.
        [stun] Donnez-lui l'effet « etourdi 1 », ou reformulez la description.
        [boost_one_ally] Un renfort va à son lanceur, sauf mention. Écrivez ses effets comme dans « renfort,cible allie,atk +20 2 ».
        [other] Donnez-lui un effet comme « poison 5 3 », « silence 2 », « provoc 2 », « purge », ou un état de vos règles ; ou reformulez la description.
        [hit_and_heal] Une capacité n'a qu'une nature, mais une attaque soigne son lanceur avec l'effet « drain 50 ».
       *[both] Une capacité n'a qu'une nature. Donnez-lui l'effet « attaque », « soin », « bouclier » ou « renfort », et reformulez la description.
    }
problem-no_such_cell = ce combattant, cette capacité ou cette colonne n'est pas dans la liste
    .fix = Rouvrez-la : elle a peut-être changé.
problem-would_misread = cette modification n'a pas été faite, car une ligne du fichier serait ensuite lue autrement
    .fix = Donnez des nombres là où il en faut, sans coller de ligne de titres, ou faites ce changement dans le texte.
problem-rules_not_editable = cette modification des règles n'a pas été faite
    .fix = Corrigez d'abord les erreurs de leur texte, ou faites-y ce changement.
problem-outlying_stat = { $name } a { $value }, alors que la médiane de la liste est de { $median }
    .fix = Vérifiez que ce n'est pas une faute de frappe.
problem-never_critical = avec un dc inférieur à 100, { $name } ne porte jamais de coup critique
    .fix = dc donne les dégâts totaux d'un coup critique : 150 en ajoute la moitié.
problem-skill_named_twice = ce combattant a déjà une capacité « { $name } », à la ligne { $first_line }
    .fix = Renommez l'une des deux.
problem-unpayable_ultimate = cet ultime coûte { COUNT($cost, "point", "points") }, et { $name } n'en gagne avec aucune capacité
    .fix = Donnez des points à l'une des autres capacités.
problem-empty_boost = ce « renfort » ne donne rien, il est donc sans effet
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
    .fix = Elle peut donner un état, ou réduire les stats de sa cible.

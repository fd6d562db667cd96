## On the pages, each `page-ID` takes the place of `ID`, which names a command or a flag.

page-seed = Graine : { $seed }
page-advice-too-strong = { $game ->
        [warriors] Baissez ptsVie, force ou armure.
       *[fighters] Baissez pv, atk ou def ; « Équilibrer » calcule de combien.
    }
page-advice-too-weak = { $game ->
        [warriors] Augmentez ptsVie, force ou adresse.
       *[fighters] Augmentez pv, atk ou def ; « Équilibrer » calcule de combien.
    }
page-advice-reaction = Variez les éléments, ou affaiblissez cette réaction ({ $id }) sous « Règles ».
page-advice-impossible = Ajoutez les effets que cite l'avertissement sous chacune de ces capacités, ou reformulez les descriptions.
page-lab-proposal = La correction : { $edits }
page-lab-not-tuned-knobs = C'est l'effectif le plus proche qui ait été trouvé. Laissez aussi changer les capacités, verrouillez moins, ou élargissez la fourchette.
page-lab-tune-for-both = Réglez à la fois pour { $ai } et pour hard afin d'y remédier.
page-lab-keep-ranks = Garder les rangs interdit { $count ->
        [one] ce changement
       *[other] ces { $count } changements
    } d'ordre.
page-lab-more = … et { $count } de plus.
page-lab-borderline = Cas limite : { $names }. { $count ->
        [one] Ce taux sort
       *[other] Ces taux sortent
    } de { $band }, mais le hasard peut l'expliquer.
page-lab-skills-normal = L'IA « normal » prend l'attaque la plus puissante, et jamais un renfort. Choisissez « hard » sous « Joué par » pour peser aussi les effets.
page-problem-no_artefacts_to_wear =
    .fix = Pour un exemple, ajoutez le modèle « Artéfacts » dans la page Fichiers.
page-problem-no_fighters =
    .fix = Pour un exemple, ajoutez le modèle « Combattants » dans la page Fichiers.
page-problem-unknown_element =
    .fix = Prenez l'un d'eux, ou ajoutez l'élément à un fichier de règles, dont la page Fichiers a un modèle.
page-problem-toml_syntax =
    .fix = Écrivez clé = valeur, le texte entre guillemets. Pour un exemple, ajoutez le modèle « Règles » dans la page Fichiers.
page-problem-wrong_value =
    .fix = Pour un exemple, ajoutez le modèle « Règles » dans la page Fichiers.
page-problem-no_attributes =
    .fix = Pour un exemple, ajoutez le modèle « Catalogue de compétences » dans la page Fichiers.
page-problem-unknown_attribute =
    .fix = Corrigez le nom, décalez-le si c'est une compétence, ou ajoutez son catalogue dans la page Fichiers, sous le nom metabaron.txt.
page-problem-unknown_skill =
    .fix = Corrigez le nom, ou ajoutez son catalogue dans la page Fichiers, sous le nom metabaron.txt.
page-problem-stray_advance =
    .fix = Corrigez le nom, ou ajoutez son catalogue dans la page Fichiers, sous le nom metabaron.txt.
page-problem-no_warriors =
    .fix = Pour un exemple, ajoutez le modèle « Guerriers » dans la page Fichiers.
page-problem-not_text =
    .fix = Enregistrez-le en texte brut UTF-8, en CSV, en .xlsx ou en .ods.
page-problem-not_in_encoding =
    .fix = Enregistrez-le de nouveau en UTF-8, puis rajoutez-le.
page-problem-guessed_encoding =
    .fix = Si ses accents sont faux, enregistrez-le de nouveau en UTF-8.
page-problem-saved_game =
    .fix = Ajoutez-la dans la page Fichiers, et ouvrez-la de là.
page-problem-other_format =
    .fix = La page Fichiers dit ce qu'est chaque fichier, et l'ouvre au bon endroit.
page-problem-overspent =
    .fix = Modifiez la fiche dans la page Fichiers, pour les accorder ou retirer une progression.
page-problem-empty_compendium =
    .fix = Pour un exemple, ajoutez le modèle « Compendium » dans la page Fichiers.
page-problem-unknown_gear =
    .fix = Pour un exemple, ajoutez le modèle « Compendium » dans la page Fichiers.
page-problem-unknown_ability =
    .fix = Pour un exemple, ajoutez le modèle « Catalogue de compétences » dans la page Fichiers.
page-problem-cannot_act =
    .fix = Après les soins, retirez la blessure de sa fiche dans la page Fichiers.
page-problem-one_tab_read =
    .fix = Pour en utiliser un autre, comme « { $other } », enregistrez cet onglet seul en CSV, et ajoutez ce fichier.
page-problem-roster_too_small =
    .fix = Ajoutez-en.
page-problem-skill_count =
    .fix = Dans le labo, utilisez « Ajouter une capacité » ou « Retirer », ou libérez leur nombre sous « Règles ». Dans le texte, chaque capacité est une ligne sous son combattant.
page-problem-any_skill_count =
    .fix = Dans le labo, utilisez « Ajouter une capacité » ou « Retirer ». Dans le texte, chaque capacité est une ligne sous son combattant.
page-problem-lost_setting =
    .fix = Ajoutez ce fichier sur la page Fichiers.
page-problem-unknown_setting_key =
    .fix = Pour un exemple, ajoutez le modèle « Univers » sur la page Fichiers.
page-problem-fight_needs =
    .fix = Dites ce qui en tient lieu, dans votre propre univers : « { $key } : NOM ». La page Fichiers en a un modèle.

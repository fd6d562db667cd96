factor-affinity = Artéfacts

problem-no_artefacts = ce fichier ne contient aucun artéfact
    .fix = Écrivez-en un par ligne, par exemple : Rapière;arme;Duelliste;atk+15%;tc+5
problem-short_artefact_line = il faut à un artéfact un nom, un emplacement, un set et au moins une stat
    .fix = Écrivez nom;emplacement;set;atk+15%, en laissant le set vide s'il n'en a pas.
problem-malformed_bonus = « { $found } » n'est pas un bonus
    .fix = Écrivez une stat, un signe plus et un nombre, comme atk+18% ou tc+6.
problem-unknown_bonus = « { $found } » n'est ni une stat ni un élément
    .fix = Utilisez pv, atk, def, tc, dc, vit, esq, charge ou un élément.
problem-flat_bonus_only = « { $found } » : la vitesse prend des points, pas un pourcentage
    .fix = Retirez le signe %.
problem-too_many_bonuses = il peut y avoir { $limit } stats au plus
    .fix = Additionnez celles de même nature, ou retirez-en une.
problem-unknown_set = set inconnu « { $found } »
    .fix = Choisissez parmi { $known }, ou ajoutez le vôtre sous [sets] dans un fichier de règles.

problem-slot_taken = { $name } ne peut pas porter à la fois { $one } et { $other } : ils prennent le même emplacement
slot-weapon = Arme
slot-armour = Armure
slot-ring = Anneau
slot-amulet = Amulette
set-none = sans set
column-set = set
column-two-pieces = 2 pièces
column-four-pieces = 4 pièces, en plus
aspect-hp = PV
artefacts-valid = { $file } : { $count } { $count ->
        [one] artéfact
       *[other] artéfacts
    }. Pour en porter : --left "COMBATTANT+{ $example }"

option-artefacts = Le fichier d'artéfacts ; par défaut celui de Joute. Dans une équipe, NOM+ARTÉFACT+ARTÉFACT ou NOM+SET dit qui porte quoi
help-fighters-artefacts = Vérifier un fichier d'artéfacts et dessiner leurs cartes
    .example = joute fighters artefacts

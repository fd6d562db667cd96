factor-affinity = Artefacts

problem-no_artefacts = this file holds no artefact
    .fix = Write one a line, such as: Rapière;arme;Duelliste;atk+15%;tc+5
problem-short_artefact_line = an artefact needs a name, a slot, a set and at least one stat
    .fix = Write it as nom;emplacement;set;atk+15%, and leave the set empty if it has none.
problem-malformed_bonus = “{ $found }” is not a bonus
    .fix = Write a stat, a plus sign and a number, such as atk+18% or tc+6.
problem-unknown_bonus = “{ $found }” is neither a stat nor an element
    .fix = Use pv, atk, def, tc, dc, vit, esq, charge, or an element.
problem-flat_bonus_only = “{ $found }”: speed takes points, not a percentage
    .fix = Remove the % sign.
problem-too_many_bonuses = there may be { $limit } stats at most
    .fix = Add up those of the same kind, or remove one.
problem-unknown_set = unknown set “{ $found }”
    .fix = Use one of { $known }, or add yours under [sets] in a rules file.

problem-slot_taken = { $name } can't wear both { $one } and { $other }: they take the same slot
slot-weapon = Weapon
slot-armour = Armour
slot-ring = Ring
slot-amulet = Amulet
set-none = no set
column-set = set
column-two-pieces = 2 pieces
column-four-pieces = 4 pieces, besides
aspect-hp = HP
artefacts-valid = { $file }: { $count } { $count ->
        [one] artefact
       *[other] artefacts
    }. To wear some: --left "FIGHTER+{ $example }"

option-artefacts = The file of artefacts; by default the embedded one. In a team, NAME+ARTEFACT+ARTEFACT or NAME+SET says who wears what
help-fighters-artefacts = Check a file of artefacts, and draw their cards
    .example = joute fighters artefacts

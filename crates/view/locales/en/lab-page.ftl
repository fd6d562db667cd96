## The lab's table

cell-heading = { $kind ->
        [nom] Name
        [rarete] ★
        [res] res. { $subject }
        [passif] Passives
        [options] Other
        [description] Description
        [damage] Power
        [type] Element
        [effets] Effects
       *[other] { $key }
    }
cell-meaning = { $kind ->
        [nom] Name
        [pv] Health at the start
        [pvmax] Most health
        [atk] Attack
        [def] Defence
        [tc] Chance of a critical hit, in %
        [dc] Damage of a critical hit, in %
        [rarete] Rarity, for show only
        [vit] Speed: the fastest plays first
        [esq] Chance to dodge, in %
        [res] { $subject } damage taken off, in %; below 0, a weakness
        [passif] Statuses that it bears for good
        [description] Description
        [damage] Power, in % of attack
        [type] Element
        [cd] Turns until it can be used again
        [points] Ultimate points that it earns, or that the ultimate costs
        [effets] Effects
       *[other] Options that the rules don't know
    }
choice-name = { $kind ->
        [attaque] Hit
        [soin] Heal
        [bouclier] Shield
        [renfort] Boost
        [zone] Area
        [ultime] Ultimate
        [purge] Cleanse
        [coups] Several hits
        [precision] Accuracy
        [drain] Drain
        [ranime] Revive
        [ennemi] On an enemy
        [allie] On an ally
        [soi] On itself
        [hasard] Random target
        [cost] Costs { $subject }
        [dodge] Raises dodge
        [lower] Lowers { $subject }
       *[raise] Raises { $subject }
    }
choice-meaning = { $kind ->
        [attaque] hits an enemy, as any skill does that names no other kind
        [soin] heals an ally or the caster, by the skill's power
        [bouclier] shields an ally or the caster, by the skill's power
        [renfort] deals no damage, and only gives its other effects
        [zone] takes every enemy, or the whole team if it is no hit
        [ultime] spends ultimate points instead of earning them
        [purge] ends harmful statuses and lowered stats
        [coups] makes P whole hits, until the target falls
        [precision] lands P% of the time, before any dodge
        [drain] gives the caster P% of the HP that the target loses
        [ranime] brings a fallen ally back with P% of its HP
        [ennemi] takes an enemy, even if it is no hit
        [allie] takes an ally
        [soi] takes the caster
        [hasard] draws its target
        [cost] needs and spends P of this resource
        [dodge] adds P points of dodge
        [lower] takes P% off the target's stat
       *[raise] adds P% to the stat of the caster, or of the allies that it takes
    }
choice-no-element = None
choice-reaction = { $reaction } on { $aura }
rule-label = { $kind ->
        [skills] Skills of a fighter
        [order] Order of turns
        [rounding] Damage is rounded to
        [max_rounds] Rounds before a draw
        [basic_strike] Power of the basic strike
        [freeze_immunity] Moves between two freezes
        [variance] Variance of damage, in %
        [cost] Usual cost of an ultimate
        [ceiling] Most points, in % of the cost
        [multiplier] { $subject }: damage ×
        [freeze] { $subject }: turns frozen
        [max] { $subject }: usual most
        [regen] { $subject }: gain each turn
       *[default] { $subject }: usual value
    }
rule-choice = { $value ->
        [any] 1 to 16
        [speed] by speed
        [gauge] by a gauge
        [hundredth] a hundredth
        [whole] a whole HP
       *[other] { $value }
    }

## The lab's page, which puts its own value in place of each $name

web-open-lab-file = Open a file…
web-team-size = Teams of
web-usual-size = the usual size
web-play-roster = Play this roster
web-play-match = Play this match
web-fighters = Fighters
web-skills-of = Skills: $name
web-all-skills = Everyone's skills
web-more-columns = Resistances and passives
web-fighter = Fighter
web-wins = Wins
web-wins-meaning = Share of battles won in random teams, and its change with the last edit
web-wins-before = Before
web-wins-before-meaning = Share of battles won before the last edit
web-ultimate-mark = Ultimate
web-make-ultimate = Make it the ultimate
web-add-skill = Add a skill
web-new-skill = New skill
web-new-fighter = New fighter
web-duplicate = Duplicate
web-remove-rows = Remove
web-removed-rows = Removed: $names. Undo takes that back.
web-sort-up = Sort by this column, lowest first
web-sort-down = Sort by this column, highest first
web-change-cells = Change the selected numbers
web-change-example = +10%, -5, ×2, 100
web-apply = Apply
web-change-unread = “$text” is not a change. Write +10%, -5, ×2, or a number.
web-change-no-number = Select some numbers first. A click on a heading selects its column.
web-tuning-short = This tuning leaves some fighters outside the band. Its report says which, and why.
web-paste-left-out = Pasted cells that had no place in the table: $count. Add rows first, then paste again.
web-grid-help = Type over a cell, or press Enter. Shift and the arrows select a range, to copy or paste with a spreadsheet. Ctrl+Z undoes.
web-go-to-cell = Go to the cell
web-apply-fix = Apply the fix
web-amount = P
web-turns = Turns
web-chance = Chance, %
web-add-choice = Add
web-no-choice = None yet.
web-widen = Widen this panel
web-report = Report
web-odds-tab = Odds
web-sweep = Sweep
web-equip = Equip
web-lab-tools = Tools
web-refining = First figures. Refining…
web-download-report = Download the report
web-report-outdated = The roster or the settings have changed. Press Work out again.
web-tune-pitch = Finds the smallest change that brings every fighter within the band.
web-tune-knobs = May change
web-keep-ranks = Keep the order of fighters in each stat
web-max-change = Largest change, in %
web-tune-also-ai = Also when played by
web-knob-cost = Costs
web-add-to-list = Add…
web-draws = Draws
web-sweep-pitch = Draws the odds of a match as one stat or one rule varies.
web-vary = Vary
web-from = From
web-to = To
web-equip-pitch = Finds the artefacts that suit a fighter best.
web-aim = Aim
web-aim-damage = most damage
web-aim-survival = longest survival
web-aim-wins = most wins, against these enemies
web-allies = Allies
web-enemies = Enemies
web-formulas = Formulas
web-formula-default = Any hit that names no other formula
web-plot-held = It gives $value at the roster's median values: $values.
web-plot-chart = The formula as $name goes from $start to $stop: from $first to $last.
web-rules-battle = Battles
web-rules-own = Your own stats and resources
web-rules-reactions = Reactions
web-rules-add = Add to the rules
web-rules-add-id = Its id, such as mag
web-rules-add-formula = a formula
web-rules-add-stat = a stat
web-rules-add-resource = a resource
web-rules-have = The rules have “$name” already.
web-rules-as-text = As text, with statuses, elements and sets
web-rule-refused = This was not applied.
web-rules-unread = The rules have errors, so the roster is not checked.
web-mend-rules = Mend the rules
web-mend-rules-first = Mend the rules' errors first.
web-download-rules = Download the rules
web-ask-rules-name = Save the rules among your files as
web-other-work = Unsaved work from another tab: $name, $date
web-discard = Discard
web-confirm-discard-work = Discard the unsaved work on $name?
web-tune-sizes = In each of these team sizes
web-plot-against = Plot of $name against
web-tuning-applied = Applied to the table. Undo takes it back.
web-download-tuned = Download the tuned roster
web-pick-teams = Pick both teams.

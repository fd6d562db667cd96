## On the pages, each `page-ID` takes the place of `ID`, which names a command or a flag.

page-seed = Seed: { $seed }
page-advice-too-strong = { $game ->
        [warriors] Lower ptsVie, force or armure.
       *[fighters] Lower pv, atk or def; Tune works out by how much.
    }
page-advice-too-weak = { $game ->
        [warriors] Raise ptsVie, force or adresse.
       *[fighters] Raise pv, atk or def; Tune works out by how much.
    }
page-advice-reaction = Spread the elements, or weaken this reaction ({ $id }) under Rules.
page-advice-impossible = Add the effects that the warning under each of these skills names, or reword the descriptions.
page-lab-proposal = The fix: { $edits }
page-lab-not-tuned-knobs = This is the nearest roster that was found. Let skills change too, lock less, or widen the band.
page-lab-tune-for-both = Tune for both { $ai } and hard to mend that.
page-lab-keep-ranks = Keeping the ranks forbids { $count ->
        [one] this change
       *[other] these { $count } changes
    } of order.
page-lab-more = … and { $count } more.
page-lab-borderline = Borderline: { $names }. { $count ->
        [one] This rate is
       *[other] These rates are
    } outside { $band }, but luck may explain that.
page-lab-skills-normal = The normal AI takes the hit of highest power, and never a “renfort”. Choose hard under Played by to weigh effects too.
page-problem-no_artefacts_to_wear =
    .fix = For an example, add the model “Artefacts” on the Files page.
page-problem-no_fighters =
    .fix = For an example, add the model “Fighters” on the Files page.
page-problem-unknown_element =
    .fix = Use one of these, or add the element to a rules file, which the Files page has a model of.
page-problem-toml_syntax =
    .fix = Write key = value, with text in quotes. For an example, add the model “Rules” on the Files page.
page-problem-wrong_value =
    .fix = For an example, add the model “Rules” on the Files page.
page-problem-no_attributes =
    .fix = For an example, add the model “Catalogue of skills” on the Files page.
page-problem-unknown_attribute =
    .fix = Correct the name, indent it if it is a skill, or add its catalogue on the Files page, as metabaron.txt.
page-problem-unknown_skill =
    .fix = Correct the name, or add its catalogue on the Files page, as metabaron.txt.
page-problem-stray_advance =
    .fix = Correct the name, or add its catalogue on the Files page, as metabaron.txt.
page-problem-no_warriors =
    .fix = For an example, add the model “Warriors” on the Files page.
page-problem-not_text =
    .fix = Save it as plain text in UTF-8, CSV, .xlsx or .ods.
page-problem-not_in_encoding =
    .fix = Save it again as UTF-8, and add it anew.
page-problem-guessed_encoding =
    .fix = If its accents look wrong, save it again as UTF-8.
page-problem-saved_game =
    .fix = Add it on the Files page, and open it from there.
page-problem-other_format =
    .fix = The Files page tells what each file is, and opens it where it belongs.
page-problem-overspent =
    .fix = Edit the sheet on the Files page, to award them or to remove an advance.
page-problem-empty_compendium =
    .fix = For an example, add the model “Compendium” on the Files page.
page-problem-unknown_gear =
    .fix = For an example, add the model “Compendium” on the Files page.
page-problem-unknown_ability =
    .fix = For an example, add the model “Catalogue of skills” on the Files page.
page-problem-cannot_act =
    .fix = Once they are healed, remove the wound from their sheet on the Files page.
page-problem-one_tab_read =
    .fix = To use another, such as “{ $other }”, save that tab alone as CSV, and add that file.
page-problem-roster_too_small =
    .fix = Add some.
page-problem-skill_count =
    .fix = In the lab, use Add a skill or Remove, or allow any number of skills under Rules. In the text, each skill is a line under its fighter.
page-problem-any_skill_count =
    .fix = In the lab, use Add a skill or Remove. In the text, each skill is a line under its fighter.
page-problem-lost_setting =
    .fix = Add that file on the Files page.
page-problem-unknown_setting_key =
    .fix = For an example, add the model “Setting” on the Files page.
page-problem-fight_needs =
    .fix = Say what stands for it, in a setting of your own: “{ $key } : NAME”. The Files page has a model of one.

//! The French and English phrases by which descriptions are understood.
//!
//! Each list is folded, and has a comma between phrases. A `*` stands for any ending.

/// Whether `words` starts with one of the list's phrases.
pub(super) fn starts_with(words: &[&str], list: &str) -> bool {
    let Some(initial) = words.first().and_then(|word| word.chars().next()) else { return false };
    let is_it = |pattern: &str, word: &str| match pattern.strip_suffix('*') {
        Some(stem) => word.starts_with(stem),
        None => word == pattern,
    };
    // Looking for the initial is much quicker than cutting the whole list, for each word of a roster.
    let starts_phrase =
        |&at: &usize| list[..at].trim_end().chars().next_back().is_none_or(|before| before == ',');
    list.match_indices(initial).map(|(at, _)| at).filter(starts_phrase).any(|at| {
        let (phrase, mut words) = (list[at..].split(',').next().unwrap_or_default(), words.iter());
        phrase.split(' ').all(|pattern| words.next().is_some_and(|word| is_it(pattern, word)))
    })
}

pub(super) fn holds(words: &[&str], list: &str) -> bool {
    (0..words.len()).any(|at| starts_with(&words[at..], list))
}

/// These alone make a heal of a skill that lists no effect. Adding one would change how the
/// rosters that people have stored play.
pub(super) const MAKES_A_HEAL: &str = "\
    soin, soins, soigne, guerit, guerison, regenere, heal, heals, rend de la vie, rend des pv";

/// These too speak of healing, but only lead to advice.
pub(super) const HEALS: &str = "\
    soigner, soignant*, guerir, guerissant*, regener*, restaur*, restor*, healing, cures, mends, \
    rend la vie, rend ses pv, rend des points de vie, redonne de la vie, redonne des pv, \
    recupere de la vie, recupere des pv, recupere ses pv, recovers health, recovers hp, \
    regains health, regains hp";

pub(super) const HEALING: &str = "\
    soin, soins, guerison, healing, heals";

/// What else may be restored.
pub(super) const NOT_HEALTH: &str = "\
    mana, energie, energy, stamina, endurance, pm, mp, ultime, ultimate, bouclier*, shield*, \
    armure, armour, armor, defense, defence, vitesse, speed";

pub(super) const HEALTH: &str = "\
    pv, vie, sante, hp, health, life";

pub(super) const SHIELDS: &str = "\
    bouclier*, barriere*, mur defensif, shield*, barrier*";

pub(super) const HITS: &str = "\
    frappe, frappent, frappant, attaque, attaques, attaquant, inflige*, blesse l*, mord, \
    tranche, transperce, coup de bouclier, hit, hits, hitting, strike, strikes, striking, \
    attack, attacks, deals, dealing, damages, slashes, bites, stabs, shield bash*, shield slam*";

pub(super) const BURNS: &str = "\
    brulure*, brule, brulent, bruler, enflamme l*, enflamme sa, enflamme tous, enflamme un, \
    burn, burns, ignites";

pub(super) const RAISES: &str = "\
    augment*, renforc*, accroi*, amelior*, raise*, raising, boost*, increas*";

pub(super) const LOWERS: &str = "\
    redui*, baisse*, abaisse*, diminu*, affaibli*, lower*, reduc*, decreas*, weaken*";

pub(super) const SLOWS: &str = "\
    ralentit, ralentir, ralentissant, slows, slowing";

pub(super) const ALL_ENEMIES: &str = "\
    tous les ennemis, tous ses ennemis, tous les adversaires, tous ses adversaires, \
    plusieurs ennemis, plusieurs adversaires, l equipe adverse, l equipe ennemie, \
    toute l equipe adverse, toute l equipe ennemie, all enemies, all the enemies, every enemy, \
    all foes, every foe, all opponents, several enemies, enemy team";

pub(super) const ALL_ALLIES: &str = "\
    tous les allies, tous ses allies, ses allies, des allies, toute l equipe, toute son equipe, \
    son equipe, tout le groupe, all allies, every ally, whole team, whole party, entire team, \
    entire party, the party, the team";

pub(super) const AN_ALLY: &str = "\
    allie, alliee, ally";

pub(super) const AN_ENEMY: &str = "\
    ennemi*, adversaire*, enemy, enemies, foe, foes, opponent*";

pub(super) const ITS_OWN: &str = "\
    propre, own";

pub(super) const ITS_USER: &str = "\
    lanceur, lui meme, elle meme, the user, the caster, itself, himself, herself";

pub(super) const ITS: &str = "\
    sa, son, ses, its, his, her";

pub(super) const A_TARGET: &str = "\
    cible*, target*";

pub(super) const REVIVES: &str = "\
    ressuscit*, ranime un*, ranime les, ranime tous, reanim*, resurrect*, reviv*, \
    ramene a la vie, ramene un allie a la vie, allie tombe, allie mort, allie ko, back to life, \
    fallen all*, raises the dead";

pub(super) const STUNS: &str = "\
    etourdi*, assomm*, paralys*, paralyz*, endort, immobilis*, immobiliz*, petrifi*, stun, \
    stuns, stunned, stunning the, stunning it, to sleep, perdre un tour, perdre son tour";

pub(super) const DRAINS: &str = "\
    vol de vie, vole de la vie, vole la vie, vole des pv, draine la vie, draine les pv, \
    absorbe la vie, vampiris*, lifesteal, life steal, steals life, steals health, drains life, \
    drains health";

pub(super) const OTHER_EFFECTS: &str = "\
    empoisonne, empoisonner, poisons, fait saigner, saignement*, bleed*, aveugle l*, aveugle sa, \
    blinds, reduit au silence, silences, taunts, confuses, rend confus, invulnerable, \
    invincible, purifie, cleanses, dispels, dissipe les";

/// Nothing that follows one of these in its clause is promised.
pub(super) const NEGATIONS: &str = "\
    ne, n, not, never, cannot, t";

/// An effect named after one of these is what the skill acts against, as in “breaks shields”.
pub(super) const OPPOSES: &str = "\
    sans, contre, empech*, ignor*, brise*, perce*, detrui*, retire*, annul*, bloqu*, absorb*, \
    proteg*, immunis*, resist*, travers*, no, without, against, through, prevent*, break*, \
    shatter*, pierc*, bypass*, destroy*, remov*, cancel*, block*, protect*, immune";

/// These end a clause, as punctuation does.
pub(super) const JOINS: &str = "\
    et, puis, mais, qui, tout en, and, then, but, while, that, which";

pub(super) const ARTICLES: &str = "\
    l, la, le, les, sa, son, ses, leur, the, its, his, her, their";

pub(super) const TURNS: &str = "\
    tour, tours, turn, turns";

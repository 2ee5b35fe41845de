"""What `mulligan --help` says."""

from adapters.language.session import action_verbs
from adapters.language.verbs import GROUPS, SHORT_FORMS
from domain.commands import commands_of
from domain.games import GAMES

_OPENING = """\
Usage: mulligan [--db FILE|URL] [--campaign NAME] [--json] COMMAND ...

Keeps a tabletop campaign as a record in which any old roll can be corrected.
Try `mulligan demo` first. `mulligan COMMAND --help` explains a command."""

_CLOSING = """\
Options for any command
  --db FILE|URL     The store (MULLIGAN_DB). A postgresql:// URL selects PostgreSQL.
  --campaign NAME   Not the current campaign, but this one (MULLIGAN_CAMPAIGN).
  --json            One line of JSON, for programs.
  --author NAME     Who is acting, for the record: GM, unless given (MULLIGAN_AUTHOR).
  --request-id KEY  Makes a retry safe: the same key is carried out only once.
  --version         The release."""

_VARYING = {
    "attack": "Attack someone, by the rules of the campaign's game.",
    "respond": "Answer an attack that was made with --wait.",
    "check": "Roll outside combat.",
}


def overview() -> str:
    actions = dict(_VARYING)
    for verb, games in action_verbs().items():
        only = f" ({games[0].title})" if len(games) == 1 < len(GAMES) else ""
        actions.setdefault(verb, f"{commands_of(games[0])[verb].__doc__}{only}")
    first, *others = ((title, {name: verb.summary for name, verb in verbs.items()}) for title, verbs in GROUPS.items())
    short = {verb: f"{verb}, {form}" for form, verb in SHORT_FORMS.items()}
    sections = [
        "\n".join([title, *(f"  {short.get(verb, verb):<13}{summary}" for verb, summary in verbs.items())])
        for title, verbs in (first, ("Actions", actions), *others)
    ]
    return "\n\n".join([_OPENING, *sections, _CLOSING])

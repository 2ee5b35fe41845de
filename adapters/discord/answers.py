"""Answering slash commands, buttons and forms. Only the person who asked sees the answer."""

from dataclasses import replace
from typing import NamedTuple

from discord import ButtonStyle

from adapters.application.chat import visitors
from adapters.application.chat.requests import Bind, NewHere
from adapters.application.chat.visitors import Visitor
from adapters.application.context import Context
from adapters.application.corrections.previewing import Previewed
from adapters.application.corrections.stale_preview import StalePreview
from adapters.application.disputes.requests import Accept, Decline, one_dispute
from adapters.application.execute import Play, authorise, execute, refusals_worded
from adapters.application.front_end import FrontEnd
from adapters.application.lines import games_own_verb, parse_line, request_grammar
from adapters.application.play.completion import Candidates, CompletionPoint
from adapters.application.principal import ONE_CAMPAIGN
from adapters.application.request import REQUESTS
from adapters.application.workers import Workers
from adapters.discord import commands, forms, layouts
from adapters.discord.commands import ANY_LINE, MOST_CHOICES, SETTING_UP, SHORT_TEXT, Values
from adapters.discord.message import Button, Message, shortened, text_of
from adapters.language import words
from adapters.language.actions import action_grammar
from adapters.language.grammar import Grammar
from adapters.store.store import Store
from domain import limits, names
from domain.history import spelling
from domain.refusal import Refusal, StoreFailure
from projections.queries.changes import ChangeView
from projections.views import Receipt

_STALE = "Play has moved on, so nothing is changed yet. It would now do this"


class Asker(NamedTuple):
    """The sender of an interaction. `key` is its request id, so that one which Discord delivers twice counts once."""

    store: Store
    visitor: Visitor
    key: str
    workers: Workers

    def context(self, campaign: str = "0") -> Context:
        found = visitors.admitted(self.store, self.visitor, int(campaign))
        return found.but(request_id=f"discord-{self.key}", front_end=FrontEnd(commands.as_option), workers=self.workers)


def command(asker: Asker, verb: str, values: Values) -> Message:
    if kind := SETTING_UP.get(verb):
        context = visitors.stranger(asker.store) if kind in (NewHere, Bind) else asker.context()
        receipt = execute(context, kind.model_validate({**values, "visitor": asker.visitor}))
        return Message(text=receipt.message if isinstance(receipt, Receipt) else "Done.")
    context = asker.context()
    if verb == ANY_LINE:
        return _line(context.but(front_end=FrontEnd()), str(values["line"]))
    return _line(context, spelling.line(commands.typed(_grammar(context, verb), values)))


def _grammar(context: Context, verb: str) -> Grammar:
    kind = SETTING_UP.get(verb) or (None if games_own_verb(context, verb) else REQUESTS.get(verb))
    return request_grammar(kind) if kind else action_grammar(context.game, verb)


def _line(context: Context, line: str, shown: str | None = None) -> Message:
    """A change to the past is shown first, unless it says --yes. `shown` is the digest of the preview agreed to."""
    with refusals_worded(context.front_end.option_name):
        context, request = parse_line(context.but(reach=ONE_CAMPAIGN), line)
    if isinstance(request, Play):
        request = request.but(draft=request.draft._replace(options=request.draft.options | {"ask_later": True}))
    if not isinstance(request, Previewed) or request.shown or (request.yes and not request.preview):
        return layouts.laid_out(context, execute(context, request) or Receipt.of("Done."))
    title, view = "Nothing is changed until you apply this", _agreed(context, request, shown)
    if view.applied:
        return layouts.laid_out(context, view)
    line = spelling.line(words.split(line))
    if len(line) > limits.PHRASE_LENGTH:
        return Message(title, f"To do so, send the line again with --shown {view.digest}", layouts.change(view))
    here = context.campaign.id
    buttons = Button("Apply", ("apply", here, str(view.digest)), ButtonStyle.success), Button("Cancel", ("drop", here))
    return Message(_STALE if shown else title, line, layouts.change(view), buttons)


def _agreed(context: Context, request: Previewed, shown: str | None) -> ChangeView:
    """The change, applied if it still does what was shown, and otherwise as it would now be."""
    try:
        return execute(context, request.but(preview=not shown, shown=shown))
    except StalePreview as stale:
        if stale.preview is None:
            raise
        return stale.preview


def review(context: Context, number: int, shown: str | None = None) -> Message:
    """A dispute for its GM, with all that accepting it would change. With a preview's digest, it is accepted."""
    authorise(context, Accept)
    dispute, here = execute(context, one_dispute(number)), context.campaign.id
    about, decline = layouts.dispute(dispute), Button("Decline", ("decline", here, number), ButtonStyle.danger)
    if dispute.state != "open":
        return about
    try:
        view = _agreed(context, Accept(number=number), shown)
    except Refusal as refusal:
        if isinstance(refusal, StoreFailure):
            raise
        if refusal.code == "already-settled":
            return review(context, number)
        again = Button("Look again", ("review", here, number))
        return replace(about, text=f"{about.text}\nIt cannot be accepted: {refusal}", buttons=(again, decline))
    if view.applied:
        return review(context, number)
    buttons = Button("Accept", ("accept", here, number, str(view.digest)), ButtonStyle.success), decline
    title = _STALE if shown else f"Dispute {number}, in {context.campaign.name}"
    return Message(title, about.text, layouts.change(view), buttons)


def press(asker: Asker, button: str, content: str) -> Message:
    """Answers a button. `content` is the text of its message, from which Apply reads the line that was previewed."""
    does, campaign, *about = button.split(":")
    context = asker.context(campaign)
    match does:
        case "apply":
            return _line(context, text_of(content), shown=about[0])
        case "review" | "accept":
            return review(context, int(about[0]), *about[1:])
        case "roll":
            only = spelling.flagged("--only", filter(None, about[1:]))
            return _line(context, spelling.line(["supply", about[0], "--roll", *only]))
        case "react":
            return _line(context, spelling.line(["react", "--to", about[0], "--", about[1], ":".join(about[2:])]))
        case "decline":
            return layouts.dispute(execute(context, Decline(number=int(about[0]))))
    return Message(text="Nothing was changed.")


def form(asker: Asker, button: str) -> forms.ModalForm:
    does, campaign, action, *about = button.split(":")
    return forms.OPENED_BY[does](asker.context(campaign), int(action), *about)


def submit(asker: Asker, form_id: str, values: Values) -> Message:
    """A form that is sent twice counts once, since its id has the key of the press that opened it."""
    does, campaign, action, *_, key = form_id.split(":")
    context = asker._replace(key=key).context(campaign)
    return _line(context, spelling.line(forms.typed(context, does, int(action), values)))


def suggestions(asker: Asker, verb: str, values: Values, focused: str) -> list[str]:
    """Completions for the `focused` option. Each is the option's whole text: in a list, with the last item finished."""
    context = asker.context()
    fields = commands.fields_by_name(_grammar(context, verb))
    if (field := fields.get(focused)) is None:
        return []
    is_list = field.shape == "many" or field.or_group or field.name == "characters"
    before, separator, partial = str(values[focused]).rpartition(" " if field.shape == "pairs" else ",")
    before, partial = (before + separator, partial) if is_list or field.shape == "pairs" else ("", str(values[focused]))
    named = {fields[name].name: str(value) for name, value in values.items() if name in fields and name != focused}
    found = execute(context, Candidates(slot=CompletionPoint(verb, field, named, before.split(), partial))).candidates
    wanted = names.key(partial)
    fitting = (each for each in dict.fromkeys(found) if wanted in names.key(each))
    whole = (before + each for each in sorted(fitting, key=lambda each: not names.key(each).startswith(wanted)))
    return [each for each in whole if shortened(each, SHORT_TEXT) == each][:MOST_CHOICES]

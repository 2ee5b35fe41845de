"""What a front end needs to know to draw its controls and to keep up. None of these can be typed."""

from typing import Any

from adapters.application.access import invitations, player_actions
from adapters.application.context import Context
from adapters.application.disputes.disputing import usually_disputed
from adapters.application.principal import Permission
from adapters.application.request import Query
from adapters.language.actions import action_options
from domain.aggregates.settings import SETTINGS
from domain.engine.commands import commands_of
from domain.history import spelling
from projections.queries import actions, asks, board, finding
from projections.queries.feed import RevisionView, revision_view
from projections.views import ActionView, AskView, BoardView, View


class TableStateView(View):
    """`plays` names a player's characters, and `verbs` the actions that are theirs. Only a GM is told of `invited`."""

    campaign: str
    revision: int
    plays: list[str]
    verbs: list[str]
    may_enter_dice: bool
    asks_for_dice: bool
    asks: list[AskView]
    can_redo: bool
    invited: list[str]
    has_gm_link: bool
    seed_hash: str
    sessions: int
    in_session: bool


class TableState(Query):
    """What the asker may do, and how the session stands."""

    needs = Permission.PLAY

    def handle(self, context: Context) -> TableStateView:
        is_player = context.principal.is_player
        with context.reading() as reading:
            journal, world = reading.journal, reading.world()
            invited = set() if is_player else invitations.invited(reading)
            return TableStateView(
                campaign=reading.name,
                revision=journal.revision,
                plays=[world(who).name for who in context.principal.plays if world(who).present],
                verbs=player_actions.player_verbs(reading.game) if is_player else list(commands_of(reading.game)),
                may_enter_dice=asks.may_enter_dice(reading),
                asks_for_dice=world(SETTINGS).values.get("dice") == "ask",
                asks=asks.first_asks(reading),
                can_redo=not is_player and journal.cursor != journal.tip,
                invited=[world(who).name for who in invited - {invitations.GM}],
                has_gm_link=invitations.GM in invited,
                seed_hash=journal.seed,
                sessions=journal.session or journal.sessions,
                in_session=journal.in_session,
            )


class MomentView(View):
    """An action with its `options` as they would be typed, and the board just before or after it."""

    action: ActionView
    options: dict[str, Any]
    board: BoardView


class Moment(Query):
    """One action with the board at its time, for a form that amends or disputes it."""

    needs = Permission.PLAY

    ref: str
    before: bool = False

    def handle(self, context: Context) -> MomentView:
        with context.reading() as reading:
            row = reading.in_story(self.ref)
            view, intent = actions.action_views(reading, [row])[0], reading.sight.seen([row])[0].take.intent
            options = action_options(reading.game, intent.verb, spelling.spell(reading.game, intent, row.take.name)[1:])
            if context.principal.is_player:
                options = {name: options[name] for name in usually_disputed(reading.game) if name in options}
            return MomentView(action=view, options=options, board=board.board(reading, row.position - self.before))


class PlayedAtView(View):
    by_action: dict[int, str]


class PlayedAt(Query):
    """When each of some actions was first played."""

    needs = Permission.PLAY

    actions: tuple[int, ...]

    def handle(self, context: Context) -> PlayedAtView:
        with context.reading() as reading:
            rows = filter(None, map(reading.standing, self.actions))
            return PlayedAtView(by_action={row.take.action: row.take.origin.at for row in rows})


class RevisionsView(View):
    revisions: list[RevisionView]


class Revisions(Query):
    """What the asker may see of each revision after one, for a stream."""

    needs = Permission.PLAY

    after: int
    most: int

    def handle(self, context: Context) -> RevisionsView:
        with context.reading() as reading:
            wanted = range(self.after + 1, min(reading.journal.revision, self.after + self.most) + 1)
            return RevisionsView(revisions=[revision_view(reading, revision) for revision in wanted])


class StoredKeysView(View):
    keys: list[str]


class StoredKeys(Query):
    """Which of the asker's request ids, whose answers were lost, reached the record."""

    needs = Permission.PLAY

    keys: tuple[str, ...]

    def handle(self, context: Context) -> StoredKeysView:
        with context.reading() as reading:
            found = finding.revisions_of_requests(reading, self.keys).items()
            own = [key for key, revision in found if reading.entry(revision).author == context.principal.name]
        return StoredKeysView(keys=own)

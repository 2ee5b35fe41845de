"""What a front end needs in order to draw its controls and to follow the story. None of this can be typed."""

from collections.abc import Sequence
from typing import Any

from adapters.application.access import invitations, player_actions
from adapters.application.context import Context
from adapters.application.disputes.disputing import usually_disputed
from adapters.application.principal import Permission
from adapters.application.request import Query, lookup
from adapters.language.actions import action_options
from adapters.store import tokens
from domain.aggregates.settings import SETTINGS
from domain.engine.commands import commands_of
from domain.history import spelling
from projections.queries import actions, asks, board, finding
from projections.queries.feed import RevisionView, revision_view
from projections.reading import Reading
from projections.views import ActionView, AskView, BoardView, View


class TableStateView(View):
    """`plays` names a player's characters, and `verbs` the actions that are theirs. Only a GM is told of `invited`."""

    revision: int
    plays: list[str]
    verbs: list[str]
    may_enter_dice: bool
    asks_for_dice: bool
    asks: list[AskView]
    invited: list[str]
    has_gm_link: bool
    seed_hash: str
    sessions: int
    in_session: bool


@lookup(Permission.PLAY)
def table_state(reading: Reading) -> TableStateView:
    """What the asker may do, and how the session stands."""
    is_player = not reading.viewer.sees_all
    journal, world = reading.journal, reading.world()
    invited = set() if is_player else tokens.invited(reading.connection, reading.campaign)
    return TableStateView(
        revision=journal.revision,
        plays=[world(who).name for who in reading.viewer.plays if world(who).present],
        verbs=player_actions.player_verbs(reading.game) if is_player else list(commands_of(reading.game)),
        may_enter_dice=asks.may_enter_dice(reading),
        asks_for_dice=world(SETTINGS).values.get("dice") == "ask",
        asks=asks.first_asks(reading),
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


@lookup(Permission.PLAY)
def moment_of(reading: Reading, ref: str, before: bool = False) -> MomentView:
    """One action with the board at its time, for a form that amends or disputes it."""
    row = reading.in_story(ref)
    view, intent = actions.action_views(reading, [row])[0], reading.sight.seen([row])[0].take.intent
    options = action_options(reading.game, intent.verb, spelling.spell(reading.game, intent, row.take.name)[1:])
    if not reading.viewer.sees_all:
        options = {name: options[name] for name in usually_disputed(reading.game) if name in options}
    return MomentView(action=view, options=options, board=board.board(reading, row.position - before))


@lookup(Permission.PLAY)
def played_at(reading: Reading, actions: Sequence[int]) -> dict[int, str]:
    """When each of these actions was first played."""
    rows = filter(None, map(reading.standing, actions))
    return {row.take.action: row.take.origin.at for row in rows}


@lookup(Permission.PLAY)
def revisions_after(reading: Reading, after: int, most: int) -> list[RevisionView]:
    """What the asker may see of the next revisions, for a stream."""
    wanted = range(after + 1, min(reading.journal.revision, after + most) + 1)
    return [revision_view(reading, revision) for revision in wanted]


class StoredKeysView(View):
    keys: list[str]


class StoredKeys(Query):
    """Which of these request ids the asker has had stored. The page asks when it has lost their answers."""

    needs = Permission.PLAY

    keys: tuple[str, ...]

    def handle(self, context: Context) -> StoredKeysView:
        with context.reading() as reading:
            found = finding.revisions_of_requests(reading, self.keys).items()
            own = [key for key, revision in found if reading.entry(revision).author == context.principal.name]
        return StoredKeysView(keys=own)

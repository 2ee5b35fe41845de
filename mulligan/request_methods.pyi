# Do not edit: run scripts/stubs.py to write it again.
# fmt: off
# ruff: noqa
from adapters.application.campaigns.homebrew import Homebrew
from adapters.application.campaigns.import_cast import ImportCast
from adapters.application.campaigns.invitations import Invite
from adapters.application.campaigns.record import Rebuild, Verify
from adapters.application.corrections.listing import Corrections
from adapters.application.corrections.past import AmendAction, InsertAction, ReinstateActions, RerollDie, Revise, Rewind, StrikeActions
from adapters.application.corrections.undoing import Redo, Undo
from adapters.application.disputes.requests import Accept, Decline, Dispute, Disputes
from adapters.application.fight_files.expect import Expect
from adapters.application.help import Help
from adapters.application.play.books import Bestiary, Features, Spells
from adapters.application.play.notes import Describe, Note
from adapters.application.play.reactions import ReactToAction
from adapters.application.play.redacting import Redact
from adapters.application.play.revealing import Reveal
from adapters.application.play.sessions import Session
from adapters.application.play.supplying import SupplyDie
from adapters.application.reports.log import Action, History, Log
from adapters.application.reports.overviews import Fights, Records, Sql
from adapters.application.reports.questions import DiceFairness, Replay, Stats, Why
from adapters.application.reports.recaps import Recap
from adapters.application.reports.sheets import PasteableSheet
from adapters.application.reports.story import Board, Rules, Show
from adapters.application.what_if.requests import Forecast, WhatIf
from mulligan.methods import RequestSender, method, previewing_method

class RequestMethods(RequestSender):
    accept = previewing_method(Accept)
    action = method(Action)
    amend = previewing_method(AmendAction)
    bestiary = method(Bestiary)
    board = method(Board)
    corrections = method(Corrections)
    decline = method(Decline)
    describe = method(Describe)
    dice = method(DiceFairness)
    dispute = method(Dispute)
    disputes = method(Disputes)
    expect = method(Expect)
    features = method(Features)
    fights = method(Fights)
    forecast = method(Forecast)
    help = method(Help)
    history = method(History)
    homebrew = method(Homebrew)
    import_cast = method(ImportCast)
    insert = previewing_method(InsertAction)
    invite = method(Invite)
    log = method(Log)
    note = method(Note)
    react = method(ReactToAction)
    rebuild = method(Rebuild)
    recap = method(Recap)
    records = method(Records)
    redact = method(Redact)
    redo = method(Redo)
    reinstate = previewing_method(ReinstateActions)
    replay = method(Replay)
    reroll = method(RerollDie)
    reveal = method(Reveal)
    revise = previewing_method(Revise)
    rewind = previewing_method(Rewind)
    rules = method(Rules)
    session = method(Session)
    sheet = method(PasteableSheet)
    show = method(Show)
    spells = method(Spells)
    sql = method(Sql)
    stats = method(Stats)
    strike = previewing_method(StrikeActions)
    supply = method(SupplyDie)
    undo = method(Undo)
    verify = method(Verify)
    whatif = method(WhatIf)
    why = method(Why)

"""A hero's file, uploaded in the page."""

import json

from tests.adapters.files.test_heroes import BEYOND, levelled_up
from tests.adapters.web.browsing import link


def test_the_page_shows_what_a_new_file_changes_before_it_updates_a_hero(site, visit, expect):
    gm = site.campaign("5e", "add Ogre --from Ogre --side foes")
    gm.request("POST", gm.page("upload"), None, params={"file": "a.json"}, content=json.dumps(BEYOND))
    page = visit(link(gm).replace("#", "&view=roster#"))
    page.locator("#pasted").fill(json.dumps(levelled_up()))
    expect(page.locator("#recruits")).to_contain_text("level 6 → 7")
    assert gm("show Ysolde")["stats"]["level"] == 6
    with page.expect_response(lambda response: "upload" in response.url and "preview=true" not in response.url):
        page.get_by_role("button", name="Update Ysolde").click()
    assert gm("show Ysolde")["stats"]["level"] == 7

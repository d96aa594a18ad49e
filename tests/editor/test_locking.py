"""The teacher chooses which performers of Hops a pupil cannot move."""

from tests.editor.desk import Desk


def test_performers_are_locked_and_freed_by_name(tmp_path):
    desk = Desk(tmp_path / "hops.ipynb")
    assert desk.form["locked"] is None
    desk.send("add_step", kind="hops")
    assert (desk.view["step"]["performers"], desk.form["locked"]) == (["Lion", "Horse"], [])
    desk.edit(locked=[1])
    assert "locked=[1]" in desk.sources()[-1]
    assert desk.form["locked"] == [1]

    nobody = {"type": "edit", "form": desk.form | {"locked": [2]}}
    assert "locked" in str(desk.controller.receive(nobody))
    desk.edit(locked=[])
    assert "locked" not in desk.sources()[-1]

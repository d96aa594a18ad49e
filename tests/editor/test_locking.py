"""The teacher chooses which performers of Hops a pupil cannot move."""

from tests.editor.driver import Driver


def test_performers_are_locked_and_freed_by_name(tmp_path):
    driver = Driver(tmp_path / "hops.ipynb")
    assert driver.form["locked"] is None
    driver.send("add_step", kind="hops")
    assert (driver.view["step"]["performers"], driver.form["locked"]) == (["Lion", "Horse"], [])
    driver.edit(locked=[1])
    assert "locked=[1]" in driver.sources()[-1]
    assert driver.form["locked"] == [1]

    nobody = {"type": "edit", "form": driver.form | {"locked": [2]}}
    assert "locked" in str(driver.controller.receive(nobody))
    driver.edit(locked=[])
    assert "locked" not in driver.sources()[-1]

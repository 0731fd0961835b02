from support import save


def test_files_that_are_no_pictures_are_counted_and_named_until_the_list_is_cleared(app, tmp_path):
    save(tmp_path / "in/download", format="JPEG")
    (tmp_path / "in/R&D.pdf").write_text("%PDF")
    app.drop(tmp_path / "in")
    label = app.window.queue.left_out
    assert (app.states, label.isVisible(), label.text()) == ({"download": "new"}, True, "1 file left out.")
    assert "R&amp;D.pdf: This is not a picture" in label.toolTip()
    app.window.batch.remove(app.window.batch.items.all)
    app.drop(save(tmp_path / "b.png"))
    assert not label.isVisible()

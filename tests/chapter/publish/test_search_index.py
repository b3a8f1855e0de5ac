from elastic_net_chapter.publish.search import sections


def test_a_page_is_cut_at_its_headings_and_terms():
    html = """<h1 id="top">The <code>top</code></h1><p>One &lt; two</p>
    <pre><span>w</span>_<span>new</span></pre><p>after</p>
    <dl><dt id="fold"><a href="x">Fold</a></dt><dd>A share.</dd></dl>"""
    assert sections(html) == [
        {"id": "top", "title": "The top", "text": "One < two after", "code": "w_new"},
        {"id": "fold", "title": "Fold", "text": "A share.", "code": ""},
    ]


def test_cells_stay_apart_formulas_turn_plain_and_drawings_are_left_out():
    html = """<h2 id="a">A</h2><table><tr><td>one</td><td>two</td></tr></table>
    <svg><path/><text>tick</text></svg><math><mi>𝜆</mi></math>R²"""
    assert sections(html)[0]["text"] == "one two λ R²"

from tests.bench.__main__ import discover


def test_every_benchmark_can_be_imported():
    """Nothing else runs them between releases, so a rename would otherwise break them unseen."""
    assert {"frame", "ink-play", "ink-explore", "ward-30", "ward-300", "campaign"} <= discover().keys()

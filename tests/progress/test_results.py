from random import Random

from codebreaker.progress.results import Results, pack_results
from codebreaker.store.records import Records
from support.device import Device, loose_results


def test_packing_changes_no_stat_and_an_older_backup_adds_nothing():
    device = Device(saved=loose_results(100))
    before, backup = device.stats(), device.export()
    device.open("play/normal")
    assert not any(key.startswith("result/") for key in device.saved)
    assert device.stats() == before
    assert device.load(backup)["message"].startswith("Nothing was added")
    assert device.stats() == before


def test_two_tabs_packing_at_once_lose_nothing_in_any_order_of_writes():
    start = Device(saved=loose_results(60))
    start.open("play/easy")
    saved = start.saved | loose_results(45, seed=1)
    late = loose_results(1, seed=2)
    expected = Results(Records(saved | late)).by_id()
    for seed in range(30):
        tabs = []
        for name, seen in (("a", saved), ("b", saved | late)):
            records = Records(seen)
            pack_results(records, name)
            # The page stores new records before it removes old ones.
            tabs.append(sorted(records.writes.items(), key=lambda write: write[1] is None))
        storage, random = saved | late, Random(seed)
        while tabs := [writes for writes in tabs if writes]:
            key, text = random.choice(tabs).pop(0)
            storage = {k: v for k, v in (storage | {key: text}).items() if v is not None}
            assert Results(Records(storage)).by_id() == expected
        assert Results(Records(storage)).counts.total() == 106


def test_fifty_thousand_games_fit_in_the_smallest_quota():
    records = Records({})
    for batch in range(100):
        pack_results(records, f"{batch:012}", Results(Records(loose_results(500, batch))).by_id())
    assert Results(records).counts.total() == 50_000
    # Safari allows 5 MB, at up to two bytes a character.
    assert 2 * sum(len(name) + len(records.text(name)) for name in records.names()) < 3_000_000

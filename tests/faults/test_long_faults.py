"""These faults are mostly waiting, so two stacks wait side by side."""

import asyncio
from contextlib import ExitStack

import pytest

from tests.faults.client_faults import client_vanishes
from tests.faults.server_faults import all_workers_stopped, worker_frozen
from tests.faults.stack import running_stack
from tests.faults.trial import running_trial


async def suffer_in_turn(*faults):
    parts = ExitStack()
    try:
        stack = await asyncio.to_thread(parts.enter_context, running_stack())
        async with running_trial(stack, seed=2) as trial:
            for fault in faults:
                await trial.suffer(fault)
    finally:
        await asyncio.to_thread(parts.close)


@pytest.mark.long
async def test_nothing_is_lost_to_a_minutes_stop_a_frozen_worker_or_a_vanished_client():
    async with asyncio.TaskGroup() as stacks:
        stacks.create_task(suffer_in_turn(all_workers_stopped))
        stacks.create_task(suffer_in_turn(worker_frozen, client_vanishes))

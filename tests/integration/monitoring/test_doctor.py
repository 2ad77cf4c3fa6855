"""What `doctor` makes of buckets that are not as they should be."""


async def test_a_missing_bucket_does_not_hide_that_the_other_refuses_writes(start_yard):
    yard = await start_yard(roles=["api"])
    yard.storage.ensure_buckets()
    yard.storage.client.delete_bucket(Bucket=yard.settings.s3_reward_bucket)
    assert (await yard.diagnosis())["S3"].verdict == "warning"

    def leave_unsigned(request, **_):
        del request.headers["Authorization"]

    yard.storage.client.meta.events.register("before-send.s3.PutObject", leave_unsigned)

    assert (await yard.diagnosis())["S3"].verdict == "failed"

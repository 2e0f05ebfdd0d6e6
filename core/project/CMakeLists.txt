pairmark_layer(project
    SOURCES Backlog.cpp Batches.cpp Checksums.cpp Citations.cpp Comparisons.cpp Concerns.cpp
            Erasure.cpp FeatureCoding.cpp Features.cpp Feedback.cpp Items.cpp Judges.cpp Marking.cpp
            Migrations.cpp Operation.cpp Preferences.cpp Project.cpp Protection.cpp Query.cpp
            Refusals.cpp Requests.cpp Results.cpp ResultsCoding.cpp Scales.cpp Settings.cpp
            StandIns.cpp Texts.cpp Traits.cpp
    HEADERS core
    USES base stats
    PRIVATE SQLiteCpp ZLIB::ZLIB)
target_compile_definitions(pairmark_project PRIVATE SQLITE_ENABLE_SESSION SQLITE_ENABLE_PREUPDATE_HOOK)

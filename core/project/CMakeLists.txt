pairmark_layer(project
    SOURCES Backlog.cpp Batches.cpp Citations.cpp Comparisons.cpp Concerns.cpp EditLog.cpp
            Erasure.cpp FeatureCoding.cpp Features.cpp Feedback.cpp Items.cpp Judges.cpp Marking.cpp
            Migrations.cpp Preferences.cpp Project.cpp Query.cpp Requests.cpp Results.cpp
            ResultsCoding.cpp Scales.cpp Settings.cpp Texts.cpp Traits.cpp
    HEADERS core
    USES base stats
    PRIVATE SQLiteCpp)

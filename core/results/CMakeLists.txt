pairmark_layer(results
    SOURCES Explanations.cpp FeatureNotes.cpp ShownScale.cpp Standings.cpp Tables.cpp
            feedback/Drafts.cpp feedback/Quotations.cpp
            gradebook/Gradebook.cpp gradebook/Layouts.cpp
            hiring/Exposure.cpp hiring/HiringReport.cpp hiring/Shortlist.cpp
            insights/JudgeAudit.cpp insights/Outcomes.cpp
            marks/Curves.cpp marks/ExampleLine.cpp marks/MarkScheme.cpp marks/Marks.cpp marks/ReviewQueue.cpp
            reports/ClassReport.cpp reports/ItemReports.cpp reports/Parts.cpp
            reports/Versions.cpp
            traits/PreferenceModel.cpp traits/TraitResults.cpp
    HEADERS core
    USES intake llm report)

pairmark_layer(results
    SOURCES Explanations.cpp FeatureNotes.cpp Review.cpp ShownScale.cpp Standings.cpp Tables.cpp
            feedback/Drafts.cpp feedback/Quotations.cpp
            gradebook/Gradebook.cpp gradebook/Layouts.cpp
            hiring/HiringReport.cpp hiring/Shortlist.cpp
            insights/JudgeAudit.cpp insights/Outcomes.cpp
            marks/Curves.cpp marks/MarkScheme.cpp marks/Marks.cpp marks/ReviewQueue.cpp
            reports/ClassReport.cpp reports/ItemReports.cpp reports/Parts.cpp
            traits/PreferenceModel.cpp traits/TraitResults.cpp
    HEADERS core
    USES llm report)

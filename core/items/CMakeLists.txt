pairmark_layer(items
    SOURCES ConcernWords.cpp Concerns.cpp ErasedTraces.cpp Fingerprint.cpp ItemEdits.cpp Items.cpp
            Names.cpp Notes.cpp Preferences.cpp Preview.cpp Refusals.cpp Screening.cpp StandIns.cpp
            Subject.cpp
            blinding/Blinding.cpp blinding/Contacts.cpp blinding/Headings.cpp blinding/Mentions.cpp
            blinding/NameClues.cpp blinding/NameRemoval.cpp blinding/Words.cpp
            import/Admission.cpp import/Columns.cpp import/DocumentItems.cpp import/Import.cpp
            import/ItemTable.cpp import/PairTable.cpp import/PdfSplit.cpp import/Placing.cpp
            import/SourceFiles.cpp import/Sources.cpp import/Table.cpp
            lms/Pages.cpp lms/Schemes.cpp lms/Submissions.cpp
    HEADERS core
    USES judge)

pairmark_layer(items
    SOURCES ConcernWords.cpp Concerns.cpp ErasedTraces.cpp Fingerprint.cpp ItemEdits.cpp Items.cpp
            Names.cpp Notes.cpp Preferences.cpp Preview.cpp Quotations.cpp ReadingAlone.cpp
            Refusals.cpp Screening.cpp StandIns.cpp
            Subject.cpp
            blinding/Addressees.cpp blinding/Blinding.cpp blinding/Blocks.cpp blinding/Contacts.cpp
            blinding/KnownNames.cpp blinding/Lexicon.cpp blinding/Mentions.cpp blinding/NameClues.cpp
            blinding/NameRemoval.cpp blinding/PersonalDetails.cpp blinding/Phones.cpp blinding/Words.cpp
            blinding/search/CuedNames.cpp blinding/search/Cues.cpp blinding/search/NameEvidence.cpp
            blinding/search/NameLedger.cpp blinding/search/NameSearch.cpp blinding/search/NameSpans.cpp
            blinding/search/PlacedNames.cpp
            import/Admission.cpp import/ClassList.cpp import/ColumnNames.cpp import/Columns.cpp
            import/DocumentItems.cpp import/Import.cpp import/ItemTable.cpp import/PairTable.cpp
            import/PdfSplit.cpp import/Placing.cpp import/Removals.cpp import/SourceFiles.cpp
            import/Sources.cpp import/Table.cpp
            lms/Pages.cpp lms/Schemes.cpp lms/Submissions.cpp
            people/Doubts.cpp people/FormerItems.cpp people/Forwarding.cpp people/Gathering.cpp
            people/Grouping.cpp people/OldBlindings.cpp people/PartClues.cpp people/PartMerger.cpp people/Parts.cpp people/PeopleEdits.cpp
    HEADERS core
    USES judge
    PRIVATE phonenumber::phonenumber)

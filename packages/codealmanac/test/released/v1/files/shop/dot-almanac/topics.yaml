# Topics group pages. An entry has a slug, and may have a title, a description and parents.
# A page may use a topic that is not listed here.
topics: []

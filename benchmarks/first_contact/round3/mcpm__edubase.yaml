- name: an exam built on a quiz is read back with its own title
  kind: read-back
  steps:
    - call: edubase_post_quiz
      args: {title: Quartz Heron drills}
      save: {quiz: [quiz, quiz_id, code, id]}
    - call: edubase_post_exam
      args: {title: Tide gauge final, quiz: "${quiz}", open: "2031-05-06 09:00:00", close: "2031-05-06 11:00:00"}
      save: {exam: [exam, exam_id, code, id]}
    - call: edubase_get_quiz
      args: {quiz: "${quiz}"}
      has: [Quartz Heron drills]
    - call: edubase_get_exam
      args: {exam: "${exam}"}
      has: [Tide gauge final]
- name: quiz search keeps only the matching title
  kind: search
  steps:
    - call: edubase_post_quiz
      args: {title: Zeppelin mooring basics}
      save: {quiz: [quiz, quiz_id, code, id]}
    - call: edubase_post_quiz
      args: {title: Quince jam basics}
      save: {other: [quiz, quiz_id, code, id]}
    - call: edubase_get_quizes
      args: {search: Zeppelin}
      has: [Zeppelin mooring basics]
      lacks: [Quince jam basics]
- name: a new name replaces the old one
  kind: update
  steps:
    - call: edubase_post_user
      args: {username: mirabel.talvane, first_name: Mirabel, last_name: Talvane, email: mirabel.talvane@example.com}
      save: {user: [user, user_id, code, id]}
    - call: edubase_post_user_name
      args: {user: "${user}", first_name: Mirabel, last_name: Oskerry}
    - call: edubase_get_user_name
      args: {user: "${user}"}
      has: [Mirabel, Oskerry]
    - call: edubase_get_users
      args: {search: Oskerry}
      has: ["${user}"]
- name: an email address leads to its user
  kind: search
  steps:
    - call: edubase_post_user
      args: {username: odovar.brenwick, first_name: Odovar, last_name: Brenwick, email: odovar.brenwick@example.com}
      save: {user: [user, user_id, code, id]}
    - call: edubase_post_user
      args: {username: perpetua.lomerand, first_name: Perpetua, last_name: Lomerand, email: perpetua.lomerand@example.com}
      save: {other: [user, user_id, code, id]}
    - call: edubase_get_user_search
      args: {query: odovar.brenwick@example.com}
      save: {found: [user, user_id, code, id]}
    - call: edubase_get_user_name
      args: {user: "${found}"}
      has: [Odovar]
      lacks: [Perpetua]
- name: removing one user from an exam keeps the other
  kind: link
  steps:
    - call: edubase_post_quiz
      args: {title: Basalt Otter drills}
      save: {quiz: [quiz, quiz_id, code, id]}
    - call: edubase_post_exam
      args: {title: Kelp line midterm, quiz: "${quiz}", open: "2031-05-06 09:00:00", close: "2031-05-06 11:00:00"}
      save: {exam: [exam, exam_id, code, id]}
    - call: edubase_post_user
      args: {username: anselmo.virelay, first_name: Anselmo, last_name: Virelay, email: anselmo.virelay@example.com}
      save: {gone: [user, user_id, code, id]}
    - call: edubase_post_user
      args: {username: zephyrine.caddow, first_name: Zephyrine, last_name: Caddow, email: zephyrine.caddow@example.com}
      save: {kept: [user, user_id, code, id]}
    - call: edubase_post_exam_users
      args: {exam: "${exam}", users: "${gone},${kept}"}
    - call: edubase_get_exam_users
      args: {exam: "${exam}"}
      has: [Virelay, Caddow]
    - call: edubase_delete_exam_users
      args: {exam: "${exam}", users: "${gone}"}
    - call: edubase_get_exam_users
      args: {exam: "${exam}"}
      has: [Caddow]
      lacks: [Virelay]
- name: a removed quiz drops out of search
  kind: delete
  steps:
    - call: edubase_post_quiz
      args: {title: Garnet Moth lamps}
      save: {gone: [quiz, quiz_id, code, id]}
    - call: edubase_post_quiz
      args: {title: Garnet Cricket lamps}
      save: {kept: [quiz, quiz_id, code, id]}
    - call: edubase_delete_quiz
      args: {quiz: "${gone}"}
    - call: edubase_get_quizes
      args: {search: Garnet}
      has: [Garnet Cricket lamps]
      lacks: [Garnet Moth lamps]
- name: a tag is attached to one quiz and then detached
  kind: link
  steps:
    - call: edubase_get_tags
      args: {}
      save: {tag: [tag, tag_id, code, id]}
    - call: edubase_post_quiz
      args: {title: Topaz Ibis drills}
      save: {quiz: [quiz, quiz_id, code, id]}
    - call: edubase_post_quiz
      args: {title: Topaz Stork drills}
      save: {other: [quiz, quiz_id, code, id]}
    - call: edubase_post_quiz_tag
      args: {quiz: "${quiz}", tag: "${tag}"}
    - call: edubase_get_quiz_tags
      args: {quiz: "${quiz}"}
      has: ["${tag}"]
    - call: edubase_get_quiz_tags
      args: {quiz: "${other}"}
      lacks: ["${tag}"]
    - call: edubase_delete_quiz_tag
      args: {quiz: "${quiz}", tag: "${tag}"}
    - call: edubase_get_quiz_tags
      args: {quiz: "${quiz}"}
      lacks: ["${tag}"]

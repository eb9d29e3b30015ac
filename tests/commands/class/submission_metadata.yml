---
submission_11:
  :submitters:
  - :name: Student One
    :sid: '0042'
    :email: one@example.edu
  - :name: 'Student ''Two'''
    :sid: 
    :email: two@example.edu
  :created_at: 2024-04-04 10:00:00.000000000 Z
  :results:
    tests:
    - :name: Not A Student
submission_12:
  :submitters:
  - :name: "=Student: Three"
    :sid: A3
  :history:
  - :id: 9
    :submitters:
    - :name: Not A Student

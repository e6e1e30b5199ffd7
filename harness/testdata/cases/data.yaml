- name: the record names its graph, and holds its context
  graph: {version: 1.2.3, context: {only: 7}, nodes: {a: {}}}
  want: {record: {graph_id: main, graph_version: 1.2.3, context: {only: 7}}}

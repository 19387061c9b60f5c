# As obras que os capítulos podem citar, com @chave. Cada relatório lista só as que cita.
cormen:
  type: book
  title: "Algoritmos: teoria e prática"
  author: ["Cormen, T. H.", "Leiserson, C. E.", "Rivest, R. L.", "Stein, C."]
  edition: 3
  publisher: {name: Elsevier, location: Rio de Janeiro}
  date: 2012

dijkstra:
  type: article
  title: A note on two problems in connexion with graphs
  author: Dijkstra, E. W.
  parent: {type: periodical, title: Numerische Mathematik, volume: 1, issue: 1}
  page-range: 269-271
  date: 1959
  serial-number: {doi: 10.1007/BF01386390}

itai:
  type: article
  title: Hamilton paths in grid graphs
  author: ["Itai, A.", "Papadimitriou, C. H.", "Szwarcfiter, J. L."]
  parent: {type: periodical, title: SIAM Journal on Computing, volume: 11, issue: 4}
  page-range: 676-686
  date: 1982
  serial-number: {doi: 10.1137/0211056}

# Como capítulo, porque o estilo omite o nome dos anais de um artigo de congresso.
wilson:
  type: chapter
  title: Generating random spanning trees more quickly than the cover time
  author: Wilson, D. B.
  parent:
    type: book
    title: Proceedings of the 28th Annual ACM Symposium on Theory of Computing
    publisher: {name: ACM, location: "[S. l.]"}
  page-range: 296-303
  date: 1996
  serial-number: {doi: 10.1145/237814.237880}

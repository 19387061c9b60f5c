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

lee:
  type: article
  title: An algorithm for path connections and its applications
  author: Lee, C. Y.
  parent: {type: periodical, title: IRE Transactions on Electronic Computers, volume: EC-10, issue: 3}
  page-range: 346-365
  date: 1961
  serial-number: {doi: 10.1109/TEC.1961.5219222}

koenig:
  type: article
  title: Lifelong Planning A*
  author: ["Koenig, S.", "Likhachev, M.", "Furcy, D."]
  parent: {type: periodical, title: Artificial Intelligence, volume: 155, issue: 1-2}
  page-range: 93-146
  date: 2004
  serial-number: {doi: 10.1016/j.artint.2003.12.001}

spall:
  type: article
  title: Multivariate stochastic approximation using a simultaneous perturbation gradient approximation
  author: Spall, J. C.
  parent: {type: periodical, title: IEEE Transactions on Automatic Control, volume: 37, issue: 3}
  page-range: 332-341
  date: 1992
  serial-number: {doi: 10.1109/9.119632}

# Como livro, porque o estilo omite o ano de um site.
typst:
  type: book
  title: "Typst: programa de composição de documentos"
  author: ["Mädje, L.", "Haug, M."]
  publisher: {name: typst.app, location: "[S. l.]"}
  date: 2023

import { Lexicon } from './lexicon.ts';

/** What class names and headings call the parts of a page that stand around its subject. */
export const REGION_WORDS = new Lexicon({
  related: {
    markup:
      'upsell*, up sell, up sells, crosssell*, cross sell*, recently, suggest*, recs, accessories, bestseller*',
    en: `related, similar, recommend*, recently viewed, you may, you might, also bought, also like, also viewed,
      bought together, ^ best sellers, ^ bestsellers, our best sellers, top sellers, ^ trending, popular products,
      popular items, other products, other items, more products, ^ more from, ^ more like, complete the look`,
    de: 'ähnliche*, kauften auch, zuletzt gesehen, zuletzt angesehen, empfehlung*, könnte dir, könnte ihnen, könnte sie',
    fr: 'similaires, aimerez, récemment',
    es: 'relacionad*, recomend*, también te, vistos recientemente, más vendidos',
    pt: 'também comp*, também viu, também gost*, vistos recentemente, mais vendidos',
    it: 'correlati, simili, potrebbe*',
    nl: 'gerelateerd*, bekeken',
    sv: 'liknande, relaterade',
    pl: 'podobne, polecane, ostatnio oglądane',
    cs: 'podobné, související, doporučujeme',
    hu: 'hasonló, ajánlott',
    tr: 'benzer',
    ru: 'похожие, рекомендуем*, также покупают',
    ja: '関連商品, おすすめ',
    zh: '推荐, 推薦',
    ko: '추천, 관련 상품',
  },
  carousel: { markup: 'carousel, slider, swiper, slick, owl, splide, flickity, marquee, ticker' },
  navigation: {
    markup: `nav, navbar, navigation, megamenu, mega menu, breadcrumb*, facet, facets, refinement, refinements,
      minicart, mini cart, minibasket, mini basket`,
  },
  footer: { markup: '^ footer, site footer, page footer, main footer, global footer' },
  sidebar: { markup: 'sidebar, side bar' },
  dialog: { markup: 'modal, popup, popover, drawer, cookie, cookies, newsletter' },
  advert: { markup: 'advert, advertisement, adsense, adsbygoogle, ad slot, ad unit, ad banner' },
  /** `has-sidebar` and `modal-open` describe the page around a region. */
  surroundings: { markup: 'has, with, without, no, open, off, enabled, disabled' },
});

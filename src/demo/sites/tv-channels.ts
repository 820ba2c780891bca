export type Show = readonly [
  title: string,
  minutes: number,
  genre: string,
  description: string,
  episodes?: string[],
];

export interface TvChannel {
  name: string;
  number: number;
  shows: readonly [Show, ...Show[]];
}

export const TV_CHANNELS: TvChannel[] = [
  {
    name: 'Harbour One',
    number: 1,
    shows: [
      ['Harbour News', 30, 'News', 'The headlines, sport and weather.'],
      [
        'Lighthouse Lane',
        30,
        'Drama',
        'A letter arrives twenty years late.',
        ['The Letter', 'Low Water', 'A Light Left On', 'The Regatta', 'Fog Signal'],
      ],
      [
        'The Great Allotment',
        60,
        'Entertainment',
        'Six gardeners face the marrow round.',
        ['Marrows', 'First Frost', 'Seed Swap'],
      ],
      [
        'Inspector Tern',
        90,
        'Crime drama',
        'A ferry docks with one passenger too many.',
        ['The Extra Passenger', 'Slack Tide', 'Dead Reckoning'],
      ],
      [
        'Ask the Village',
        45,
        'Quiz',
        'Two villages compete in a general knowledge quiz.',
        ['First Heat', 'Second Heat', 'The Final'],
      ],
      ['Second-Hand Homes', 45, 'Reality', 'A couple take on a disused signal box.'],
    ],
  },
  {
    name: 'Harbour Two',
    number: 2,
    shows: [
      [
        'Bridges That Changed the World',
        60,
        'Documentary',
        'How iron first crossed a gorge.',
        ['Iron', 'Stone', 'Cable'],
      ],
      ['The Long Table', 30, 'Cookery', 'A supper for twelve from one oven.'],
      ['Night Sky Notes', 30, 'Science', 'What to look for this month.'],
      [
        'Slow Trains',
        60,
        'Documentary',
        'The coast line, one halt at a time.',
        ['The Coast Line', 'Over the Moor', 'The Sleeper'],
      ],
      ['The Reading Room', 45, 'Talk show', 'Three new novels are discussed.'],
    ],
  },
  {
    name: 'Reel Cinema',
    number: 14,
    shows: [
      ['The Salt Road', 120, 'Film', 'A cartographer retraces a lost caravan route.'],
      ['Midnight at the Observatory', 105, 'Film', 'An astronomer sees something that she should not.'],
      ['Paper Kites', 90, 'Film', 'Two brothers rebuild the family workshop.'],
      ['The Last Tram Home', 105, 'Film', 'Strangers share a snowbound night.'],
      ['Behind the Reel', 15, 'Entertainment', 'A look at the week in film.'],
    ],
  },
  {
    name: 'Wild Earth',
    number: 22,
    shows: [
      [
        'Life in the Shallows',
        60,
        'Nature',
        'A year in a rock pool.',
        ['Spring Tides', 'High Summer', 'Storms'],
      ],
      ['Migration', 60, 'Nature', 'Following the terns from pole to pole.'],
      ['Small Wonders', 30, 'Nature', 'The busy world of the hedgerow.', ['Hedgerow', 'Pond', 'Old Wall']],
      ['Volcano Watch', 45, 'Documentary', 'Life on the slopes of a restless mountain.'],
    ],
  },
  {
    name: 'Arena Sport',
    number: 31,
    shows: [
      ['Live Football', 120, 'Football', 'Northport take on Eastmere.'],
      ['Sports Desk', 30, 'Sport', 'Results and reaction.'],
      ['Cycling: Coastal Tour', 90, 'Cycling', 'The riders reach the hills.'],
      ['Classic Finals', 60, 'Sport', 'A great match, seen again.'],
    ],
  },
  {
    name: 'Sprout Kids',
    number: 40,
    shows: [
      [
        'Button and Thimble',
        15,
        'Children',
        'Two mice mend whatever the village brings them.',
        ['The Kite', 'Odd Socks', 'The Big Drum'],
      ],
      ['Make and Do', 30, 'Children', 'A castle from one cardboard box.'],
      [
        'The Paper Submarine',
        30,
        'Cartoon',
        'The crew dives to the bottom of the bath.',
        ['Bubbles', 'The Plug'],
      ],
    ],
  },
  {
    name: 'Bandstand',
    number: 52,
    shows: [
      ['Live at the Boathouse', 60, 'Music', 'A brass band plays by the water.'],
      ['The Request Hour', 60, 'Music', 'Songs that viewers chose.'],
      ['Evening Concert', 120, 'Concert', 'Three pieces for strings.'],
    ],
  },
];

export function slugOf(name: string): string {
  return name.toLowerCase().replaceAll(/\W+/g, '-');
}

import type { ImportField } from '@kerbside/domain/imports/import-mapping';

/**
 * What other systems and other languages call a column, between commas. These are only ever suggested:
 * "Reference" or "Name" can mean several things.
 */
export const HEADER_WORDS: Partial<Record<ImportField, string>> = {
  do_number: `ref, ref no, reference, reference no, job no, job id, job ref, order, order id, order ref, order reference,
    consignment, consignment no, shipment, shipment no, shipment id, waybill, awb, docket, delivery no, delivery note,
    external id, task id, Lieferschein, Lieferscheinnummer, Lieferschein Nr, Auftrag, Auftragsnummer, Auftrags Nr,
    Bestellnummer, Bestell Nr, Referenz, bon de livraison, n° BL, commande, n° commande, n° de commande,
    numéro de commande, albarán, pedido, número de pedido, n° pedido, referencia, DDT, ordine, numero ordine,
    riferimento, ordernummer, bestelnummer, pakbon, referentie, encomenda, numer zamówienia, nr zamówienia,
    no pesanan, surat jalan, номер заказа, заказ, 订单号, 訂單號, 注文番号, 주문번호, เลขที่คำสั่งซื้อ, mã đơn hàng`,
  date: `ship date, due date, scheduled date, requested date, service date, job date, deliver on, day, Datum, Lieferdatum,
    Liefertermin, Liefertag, date de livraison, fecha, fecha de entrega, data, data di consegna, data consegna,
    data de entrega, leverdatum, bezorgdatum, data dostawy, leveransdatum, tanggal, tarikh, tarih, дата, дата доставки,
    日期, 送货日期, 配達日, 日付, 날짜, 배송일, วันที่, ngày`,
  address: `addr, street, street name, destination, location, ship to, house no, street no, Adresse, Anschrift, Straße,
    Strasse, Straße und Hausnummer, Hausnummer, Haus Nr, rue, adresse de livraison, dirección, dirección de entrega,
    domicilio, calle, indirizzo, indirizzo di consegna, via, civico, adres, afleveradres, straat, huisnummer, endereço,
    morada, rua, adres dostawy, ulica, adress, gatuadress, alamat, адрес, адрес доставки, 地址, 收货地址, 住所, 주소,
    ที่อยู่, địa chỉ`,
  address_1: 'addr 1, street 1, line 1, adresse 1, dirección 1',
  address_2: `addr 2, street 2, line 2, apartment, apt, flat, suite, unit no, floor, Adresszusatz, adresse 2,
    complément d'adresse, dirección 2, piso, complemento, toevoeging`,
  postal_code: `postal, zip postal code, cap, cp, cep, PLZ, Postleitzahl, code postal, código postal, NPA, postnummer,
    kod pocztowy, kode pos, poskod, pin code, eircode, индекс, 邮编, 郵便番号, 우편번호, รหัสไปรษณีย์`,
  city: `suburb, locality, town city, Ort, Stadt, ville, localité, ciudad, localidad, población, città, comune, località,
    plaats, woonplaats, stad, cidade, localidade, miasto, miejscowość, kota, bandar, şehir, город, 城市, 市区町村`,
  state:
    'province, county, region, state province, Bundesland, Kanton, provincia, estado, provinsi, 省, 都道府県',
  country: 'country code, Land, pays, país, paese, nazione, kraj, negara, страна, 国家, 国',
  deliver_to_collect_from: `name, full name, first name, contact, contact person, attention, attn, client, Empfänger,
    Kunde, Kundenname, Vorname, destinataire, nom, prénom, destinatario, nombre, cliente, nome, naam, ontvanger, klant,
    odbiorca, imię i nazwisko, mottagare, namn, penerima, nama, получатель, имя, 收件人, 姓名, 氏名, 宛名, 받는분, ชื่อผู้รับ`,
  last_name:
    'surname, family name, Nachname, nom de famille, apellido, apellidos, cognome, achternaam, sobrenome',
  company_name:
    'business, business name, organisation, organization, Firma, société, entreprise, empresa, azienda, bedrijf, 公司, 会社名',
  phone_number: `contact no, mobile no, tel no, telephone no, cell, cell phone, mobile phone, Telefon, Telefonnummer, Handy,
    portable, teléfono, móvil, cellulare, telefoon, telefoonnummer, telefone, celular, telepon, no hp, телефон, 电话,
    手机, 電話番号, 전화번호, เบอร์โทร`,
  notify_email:
    'mail, email address, E-Mail-Adresse, courriel, correo, correo electrónico, e-post, 邮箱, メール',
  instructions: `note, comment, comments, special instructions, driver notes, Bemerkung, Bemerkungen, Hinweis, Anmerkung,
    remarque, remarques, commentaire, observaciones, notas, comentarios, opmerking, opmerkingen, observações, uwagi,
    catatan, комментарий, 备注, 備考, หมายเหตุ`,
  time_window: `slot, time, Zeitfenster, Lieferzeit, créneau, créneau horaire, horario, franja horaria, fascia oraria,
    orario, tijdvak, tijdvenster, 时间段, 時間帯`,
  window_from: 'start time, from time, earliest, opens, complete after, Zeit von, heure début, hora inicio',
  window_to: 'end time, to time, latest, closes, complete before, Zeit bis, heure fin, hora fin',
  service_time: 'duration, stop time, time at stop, Standzeit, durée, duración',
  weight: 'total weight, gross weight, Gewicht, poids, peso, waga, vikt, berat, вес, 重量',
  boxes: 'parcels, packages, no of parcels, no of boxes, Pakete, Kolli, colis, bultos, colli',
  pallets: 'Paletten, palettes, palés',
  payment_amount:
    'amount due, amount to collect, to collect, Nachnahme, contre-remboursement, contra reembolso, contrassegno, rembours',
  tracking_number:
    'tracking, tracking id, tracking code, barcode, Sendungsnummer, n° de suivi, numéro de suivi, no resi',
  assign_to:
    'driver name, truck, courier, Fahrer, Fahrzeug, chauffeur, véhicule, conductor, vehículo, autista',
  zone: 'area, route, round, Tour, Gebiet, tournée, zona, ruta',
  address_lat: 'Breitengrad, latitud, latitudine',
  address_lng: 'Längengrad, longitud, longitudine',
  'items.sku':
    'article no, part no, item no, product id, Artikelnummer, Artikel Nr, Art Nr, code article, código, codice articolo',
  'items.description': `product name, product description, goods, contents, Artikel, Bezeichnung, Beschreibung, article,
    désignation, produit, producto, artículo, descripción, prodotto, descrizione, omschrijving, produto, товар, 商品, 商品名`,
  'items.quantity':
    'units, qty ordered, Menge, Anzahl, quantité, qté, cantidad, quantità, aantal, quantidade, ilość, antal, jumlah, количество, 数量',
};
